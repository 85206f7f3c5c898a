### Model-translated from English. No native speaker has checked it.

camp-page-status = Statut
camp-page-gear = Équip.
camp-page-talismans = Talismans
camp-page-bonds = Liens
camp-page-upgrades = Progrès
camp-page-training = Formation
camp-page-titles = Titres
camp-page-bestiary = Bestiaire
camp-close = Fermer
camp-hint-select = Choisir
camp-hint-page = Page
camp-hint-choose = Valider
camp-hint-hero = Héros
camp-name-and-level = { $name }  NV { $level }
camp-summary = { $page } : { $row }.
camp-nothing = Rien ici
camp-unknown = ? ? ?
camp-every-attribute = Tous les attributs
camp-progress = { $done } / { $all }
camp-title = Titre
camp-level = Niveau
camp-level-about = Chaque niveau augmente toutes les stats évolutives.
camp-ep = EXP
camp-ep-about = L’expérience acquise depuis le dernier niveau. Un meilleur score en rapporte plus.
camp-next = Suiv.
camp-next-about = L’EXP qui manque pour le niveau suivant.
camp-sp-about = Les points de Spécial viennent des dégâts infligés et des Gardes éclair. Un Spécial les consomme tous.
camp-attack = Attaque
camp-defence = Défense
camp-luck = Veine
camp-element = Élément
camp-element-about = L’Eau bat le Feu, qui bat le Vent, qui bat la Foudre, qui bat l’Eau. La Lumière bat l’Ombre, et inversement.
camp-no-element = Aucun
camp-note-worn = porté
camp-note-yours = acquis
camp-note-locked = bloqué
camp-note-rank = rang { $rank }
camp-note-pick = choix { $place }
camp-note-now = active
camp-note-count = ×{ $count }
camp-needs-coins = { $count ->
    [one] Il faut { $count } pièce
   *[other] Il faut { $count } pièces
}
camp-needs-crystals = { $count ->
    [one] Il faut { $count } synthécristal
   *[other] Il faut { $count } synthécristaux
}
camp-buy = { $count ->
    [one] Acheter : { $count } pièce
   *[other] Acheter : { $count } pièces
}
camp-use-crystals = { $count ->
    [one] Utiliser { $count } synthécristal
   *[other] Utiliser { $count } synthécristaux
}
camp-needs-item = Il faut : { $item }
camp-needs-level = Niveau { $level } requis
camp-needs-slot = Emplacement requis (dépassements)
camp-needs-limit-break = Dépassement { $count } requis
camp-hold-bond = Porter dans son cœur
camp-let-bond-go = Délier
camp-at-limit = Au maximum
camp-take-job = Prendre cette classe
camp-present-job = Classe actuelle
camp-use-one = Utiliser
camp-none-left = Stock épuisé
camp-pick = Mettre dans l’escouade
camp-squad-full = Escouade complète
camp-stand-down = Se retirer
camp-wear = Porter
camp-take-off = Enlever
camp-worn = Porté
camp-not-for-sale = Pas à vendre
camp-not-earned = Reste à mériter
camp-highest-level = Niveau max.
camp-highest-job-level = Nv de classe max.
camp-gear-slots = Emplacements
camp-weapon-power = Force de l’arme
camp-yes = oui
camp-no = non
camp-bond-unmet = Quelqu’un qu’il te reste à rencontrer.
camp-bond-special = Spécial de lien : { $skill }, avec ↑ et Spécial.
camp-bond-rank = Rang { $rank } sur { $ranks }.
camp-bond-points = { $count ->
    [one] { $count } point avant le suivant : une victoire en donne un, son Spécial un autre.
   *[other] { $count } points avant le suivant : une victoire en donne un, son Spécial un autre.
}
camp-jobs = Classes
camp-growth = Essor
camp-squad = Escouade
camp-squad-about = Les unités choisies entrent en bataille dans l’ordre, tant qu’il y a de la place, et la première commande. La bataille pourvoit elle-même les places restantes.
camp-job-level = Nv de classe
camp-job-level-about = Monte à chaque bataille gagnée, ou en s’entraînant ici.
camp-evolution-about = Évolution : +1 en rareté, ce qui relève le niveau et le dépassement max., et peut améliorer le talent de chef.
camp-rarity = Rareté { $rarity }.
camp-squad-no-room = Pas de place pour ce choix dans : { $battles }.
camp-job-next = Le suivant apporte : { $ability }.
camp-gives-ep = Donne { $count } EXP.
camp-limit-break-about = Un dépassement. Seuils qui ouvrent une classe : { $jobs }. Seuils qui ouvrent un emplacement : { $slots }.
camp-limit-break = Dépassement { $count } sur { $most }.
camp-monster-unbeaten = Bats ce monstre pour ouvrir sa page.
camp-monster-level = Nv { $level }
camp-drops-coins = { $count ->
    [one] Butin : { $count } pièce.
   *[other] Butin : { $count } pièces.
}
camp-drops-item = Butin : { $item }.
camp-drops-both = { $count ->
    [one] Butin : { $count } pièce et { $item }.
   *[other] Butin : { $count } pièces et { $item }.
}
camp-deed-win = Bats { $boss }.
camp-deed-flash-guards = { $count ->
    [one] Réussis { $count } Garde éclair dans des combats gagnés.
   *[other] Réussis { $count } Gardes éclair dans des combats gagnés.
}
camp-deed-reflects = { $count ->
    [one] Renvoie { $count } coup dans des combats gagnés.
   *[other] Renvoie { $count } coups dans des combats gagnés.
}
camp-deed-perfect-hits = { $count ->
    [one] Porte { $count } coup Parfait dans des combats gagnés.
   *[other] Porte { $count } coups Parfaits dans des combats gagnés.
}
camp-deed-combo = Gagne avec un combo de { $count }.
camp-deed-unhurt = Bats un boss sans subir de dégâts.
camp-deed-rank-s = { $count ->
    [one] Obtiens un S contre { $count } boss.
   *[other] Obtiens un S contre { $count } boss.
}
camp-deed-hard = { $count ->
    [one] Bats { $count } boss en Difficile.
   *[other] Bats { $count } boss en Difficile.
}
camp-deed-bond = Amène un lien à son dernier rang.
camp-deed-rush = Termine le Boss Rush.
