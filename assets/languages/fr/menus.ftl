### Model-translated from English. No native speaker has checked it.

title-play = Jouer
title-quick-fight = Combat rapide
title-practice = Salle d’exercice
title-skirmish = Escarmouche
title-records = Records
title-mods = Mods
title-quit = Quitter
title-mod = Mod : { $name }
title-player = J{ $number }
title-hint-run = Courir
title-hint-jump = Saut
title-hint-attack = Attaque
title-hint-guard = Garde
title-hint-dash = Ruée
title-summary = Flashguard.
title-summary-with-mod = Flashguard, avec { $name }.
slots-summary = Choisis un profil de sauvegarde.
slots-slot = Profil { $slot } : { $progress }
slots-backup = Copie { $number } : { $progress }
slots-previous = Avant le dernier changement : { $progress }
slots-new-game = nouveau jeu
slots-just-begun = tout début
slots-fights-won = { $count ->
    [one] { $count } victoire
   *[other] { $count } victoires
}
slots-coins = { $count ->
    [0] aucune pièce
    [one] { $count } pièce
   *[other] { $count } pièces
}
slots-manage = Effacer ou restaurer
slots-heading = PROFILS
slots-which = Quel profil ?
slots-nothing = Rien à effacer, et aucune ancienne sauvegarde à restaurer.
slots-has-backups = Il a contenu d’autres sauvegardes, que tu peux restaurer.
slots-erase-about = L’effacer lance une nouvelle partie. Une copie de la sauvegarde est conservée, et peut être restaurée.
slots-erase = Effacer profil { $slot }
slots-erased = Le profil { $slot } est effacé.
slots-cannot-erase = Impossible de l’effacer : { $cause }.
slots-restore = Restaurer une sauvegarde
slots-restore-heading = RESTAURER
slots-which-backup = Quelle sauvegarde mettre dans le profil { $slot } ? Une copie de son contenu actuel sera conservée.
slots-older = Avant
slots-restored = Le profil { $slot } est restauré.
slots-cannot-restore = Impossible de le restaurer : { $cause }.
slots-changed-elsewhere = La sauvegarde a changé dans une autre fenêtre : rien n’a été fait.
map-title = Accueil
map-camp = Camp
map-learn = Leçon
map-fight = Combat !
map-battle = Bataille !
map-set-out = En route
map-go-on = Continuer
map-trial = Épreuve
map-begin = Lancer
map-tutorial = Tutoriel
map-tutorial-about = Blocage, Garde éclair et renvoi
map-rush = Boss Rush
map-rush-about = Tous les boss, l’un après l’autre
map-trial-about = Épreuve : le même équipement pour tous
map-battle-about = Tactique : { $goal }
map-secrets = { $count ->
    [one] Secret trouvé : { $found } sur { $count }
   *[other] Secrets trouvés : { $found } sur { $count }
}
map-suspended = Suspendue en { $difficulty }
map-no-room = Pas de place ici pour { $names }
map-or = { $first } ni { $second }
map-best-rank = Meilleur rang
map-best-score = Meilleur score
map-best-time = Meilleur temps
map-best-as-two = Record à deux
map-best-assisted = Record (aides)
map-best-rewound = Record (rejoué)
map-level = Nv { $level }
map-hint-choose = Choisir
map-hint-go = OK
map-hint-order = Ordre d’équipe
map-summary = { $place } : meilleur rang { $rank }.
map-summary-not-won = { $place } : pas encore de victoire.
prize-found-before = Déjà trouvé
prize-crystals = { $count ->
    [one] { $count } synthécristal
   *[other] { $count } synthécristaux
}
prize-talisman = Talisman : { $name }
prize-second-talisman = { $count ->
    [one] { $name } en double : { $count } pièce
   *[other] { $name } en double : { $count } pièces
}
prize-bond = Nouveau lien : { $name }
prize-deeper-bond = Lien renforcé avec { $name }
bonds-met = { $count ->
    [one] Nouveau lien : { $names }. Au camp, chaque héros peut porter un lien dans son cœur.
   *[other] Nouveaux liens : { $names }. Au camp, chaque héros peut porter un lien dans son cœur.
}
bonds-and = { $first } et { $second }
menus-no-files-here = Les replays et les mods s’ouvrent à l’écran titre, dans les records ou parmi les mods.
menus-cannot-play = Impossible de jouer : { $cause }.
question-rush-heading = ARRÊTER LE RUSH ?
question-rush = { $count ->
    [one] Cela met fin au Boss Rush, où tu as gagné { $count } combat.
   *[other] Cela met fin au Boss Rush, où tu as gagné { $count } combats.
}
question-rush-stay = Continuer
question-rush-start-over = Recommencer
question-rush-leave = Quitter
question-retry-heading = RÉESSAYER ?
question-retry = Une étape a été atteinte. D’où faut-il repartir ?
question-retry-stay = Continuer
question-retry-checkpoint = Depuis l’étape
question-retry-start = Depuis le début
question-unsaved-heading = NON SAUVÉ
question-unsaved-replay = Un replay n’est pas enregistré.
question-unsaved = Le jeu réessaie tant qu’il reste ouvert.
question-unsaved-stay = Rester
question-unsaved-quit = Quitter sans sauver
question-resume-heading = REPRISE IMPOSSIBLE
question-resume = Impossible de reprendre cette bataille là où elle en était : { $cause }.
question-resume-keep = La garder
question-resume-anew = La recommencer
mods-heading = MODS
mods-help = Un mod est un fichier zip. Ajoute-le, ou dépose-le ici. Chacun a ses sauvegardes.
mods-add-heading = AJOUTER UN MOD
mods-add-help = Voici les zips les plus récents des Téléchargements, du bureau et du dossier de travail.
mods-no-zips = Mets le zip du mod dans Téléchargements ou sur le bureau, ou dépose-le sur cette fenêtre.
mods-choose = Choisir
mods-add = Ajouter
mods-remove = Retirer
mods-game = Flashguard
mods-none = sans mod
mods-author = par { $author }
mods-folder = dans { $folder }
mods-in-use = ACTIF
mods-summary = { $name } { $beside }.
mods-summary-in-use = Actif.
mods-added = Mod ajouté : { $name }. Choisis-le pour jouer.
mods-updated = Mis à jour : { $name }.
mods-remove-heading = LE RETIRER ?
mods-remove-about = Le mod { $name } sera retiré. Ses sauvegardes restent, au cas où tu le remettrais.
mods-remove-no = Garder
mods-remove-yes = Retirer
mods-cannot-list = Impossible de lister les mods : { $cause }.
mods-cannot-add = Impossible d’ajouter le mod : { $cause }.
mods-cannot-switch = Impossible de l’activer : { $cause }.
mods-cannot-remove = Impossible de le retirer : { $cause }.
mods-reloaded = Rechargé.
mods-not-resumed = Le mod `{ $id }` est désactivé : { $cause }.
mods-switched-off = Le mod est désactivé : { $cause }.
mods-unsaved = Une partie de ta progression n’est pas sauvegardée, et serait perdue en changeant.
mods-cannot-remember = Impossible de mémoriser ce choix : { $cause }.
