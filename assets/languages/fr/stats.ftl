### Model-translated from English. No native speaker has checked it.

stat-hp = PV
stat-hp-about = Les dégâts que l’on peut subir avant de tomber.
stat-ap = PA
stat-ap-about = La réserve maximale de PA. Les talents en coûtent, les attaques normales en rapportent.
stat-patk = ATQP
stat-patk-about = L’attaque de la plupart des armes.
stat-pdef = DÉFP
stat-pdef-about = Se soustrait aux dégâts physiques.
stat-matk = ATQM
stat-matk-about = L’attaque des armes magiques, et la base des soins.
stat-mdef = DÉFM
stat-mdef-about = Se soustrait aux dégâts magiques.
stat-dex = DEX
stat-dex-about = Pour toucher, sa moitié s’oppose à l’AGI de la cible.
stat-agi = AGI
stat-agi-about = Les dixièmes de TC gagnés à chaque tic d’horloge. Aide aussi à esquiver.
stat-crit = CRIT
stat-crit-about = Le double de sa racine carrée donne les chances de coup Critique.
stat-luck = VEINE
stat-luck-about = Ajoute aux dégâts jusqu’à un cinquième de sa valeur, en %. Attire les coups Chanceux et écarte les Critiques.
stat-combo = COMBO
stat-combo-about = Fixe les chances de rejoindre une Attaque groupée.
stat-move = MOUV
stat-move-about = Le nombre de cases parcourues en un tour.
stat-jump = SAUT
stat-jump-about = Les niveaux que l’on monte ou descend d’un pas.
stat-critical-rate = Taux critique
stat-critical-rate-about = S’ajoute aux chances de coup Critique.
stat-critical-damage = Dégâts critiques
stat-critical-damage-about = Le multiplicateur d’un coup Critique.
stat-magical-chance = Taux magique
stat-magical-chance-about = Les chances de coup Magique.
stat-lucky-chance = Taux chanceux
stat-lucky-chance-about = Les chances de coup Chanceux, avant l’apport de la VEINE.
stat-perfect-chance = Taux parfait
stat-perfect-chance-about = Les chances de coup Parfait.
stat-hit-rate = Précision
stat-hit-rate-about = Se soustrait aux chances d’esquive de la cible.
stat-avoid-rate = Esquive
stat-avoid-rate-about = S’ajoute aux chances d’esquive.
stat-barrier = Barrière
stat-barrier-about = Le temps où les coups ricochent après un impact.
stat-barrier-break = Brise-barrière
stat-barrier-break-about = Les tics que chaque coup ôte en plus à une barrière.
stat-shield = Bouclier
stat-shield-about = Les chances que le bouclier magique annule un coup. Elles sont plafonnées.
stat-guts-rate = Taux de Cran
stat-guts-rate-about = Les chances de survivre à un coup fatal avec 1 PV.
stat-scare-limit = Seuil de Peur
stat-scare-limit-about = Les coups font monter la Peur. À ce seuil, tout coup reçu est au moins Critique.
stat-starting-ap = PA de départ
stat-starting-ap-about = La part de PA disponible au début d’un combat.
stat-gain-ap = Gain de PA
stat-gain-ap-about = Des PA en plus à chaque attaque normale qui touche.
stat-auto-ap = PA auto
stat-auto-ap-about = Les PA gagnés au début de chaque tour.
stat-ap-cost-rate = Coût en PA
stat-ap-cost-rate-about = Modifie le coût en PA des talents. Plus c’est bas, mieux c’est.
stat-hp-cost-rate = Coût en PV
stat-hp-cost-rate-about = Modifie le coût en PV des talents. Plus c’est bas, mieux c’est.
stat-skill-use-count = Usages de talent
stat-skill-use-count-about = Des usages en plus pour chaque talent limité.
stat-charge-time-rate = Temps de charge
stat-charge-time-rate-about = Modifie le TC requis pour un tour. Plus c’est bas, mieux c’est.
stat-cast-time-rate = Temps de sort
stat-cast-time-rate-about = Modifie le TC requis pour un sort. Plus c’est bas, mieux c’est.
stat-buff-turn = Durée bonus
stat-buff-turn-about = Des tours en plus pour les bonus lancés.
stat-debuff-turn = Durée malus
stat-debuff-turn-about = Des tours en plus pour les malus lancés.
stat-poison-damage = Dégâts de poison
stat-poison-damage-about = Renforce le poison infligé.
stat-poison-turn = Durée poison
stat-poison-turn-about = Des tours en plus pour le poison infligé.
stat-effect-range = Portée d’effet
stat-effect-range-about = Des cases de portée en plus.
stat-effect-scope = Zone d’effet
stat-effect-scope-about = Élargit la zone des talents.
stat-effect-height = Hauteur d’effet
stat-effect-height-about = Des niveaux de hauteur en plus pour les talents.
stat-combination-range = Portée de groupe
stat-combination-range-about = Des cases en plus pour rejoindre une Attaque groupée.
stat-sp = PS
stat-element-assist = Maîtrise { $element }
stat-element-assist-about = S’ajoute au modificateur d’attaque, si c’est l’élément de l’unité.
stat-element-resist = Rés. { $element }
stat-element-resist-about = Se soustrait au modificateur d’attaque des unités de cet élément, puis à celui de ses talents.
stat-type-attack = Attaque { $kind }
stat-type-attack-about = S’ajoute au modificateur d’attaque des coups de ce type.
stat-type-resist = Rés. { $kind }
stat-type-resist-about = La part ignorée des dégâts des coups de ce type.
stat-type-avoid = Esquive { $kind }
stat-type-avoid-about = S’ajoute aux chances d’esquiver les coups de ce type.
stat-status-assist = Maîtrise { $status }
stat-status-assist-about = S’ajoute aux chances de causer cet effet.
stat-status-resist = Rés. { $status }
stat-status-resist-about = Se soustrait aux chances de le subir.
resisted-death-sentence = Condamnation
resisted-poison = Poison
resisted-auto-heal = Soin auto
resisted-good-sleep = Bon sommeil
resisted-auto-ap = PA auto
resisted-disable-heal = Anti-soin
resisted-blind = Cécité
resisted-berserk = Furie
resisted-rage = Rage
resisted-charm = Charme
resisted-zombie = Zombie
resisted-petrify = Pierre
resisted-sleep = Sommeil
resisted-stun = Choc
resisted-paralyzed = Paralysie
resisted-slow = Lenteur
resisted-bind = Entrave
resisted-daze = Transe
resisted-silence = Silence
resisted-knockback = Recul
resisted-buff = Bonus
resisted-debuff = Malus
resisted-stop = Stop
resisted-quicken = Hâte
resisted-delay = Retard
element-fire = Feu
element-water = Eau
element-wind = Vent
element-thunder = Foudre
element-light = Lumière
element-dark = Ombre
attack-type-slash = Taille
attack-type-pierce = Estoc
attack-type-strike = Impact
attack-type-missile = Tir
attack-type-magic = Magie
attack-type-jump = Saut
attack-type-reaction = Réaction
damage-kind-physical = Physique
damage-kind-magical = Magique
gender-female = Féminin
gender-male = Masculin
gear-slot-weapon = Arme
gear-slot-shield = Bouclier
gear-slot-armour = Armure
gear-slot-ring = Anneau
gear-slot-relic = Relique
difficulty-easy = Facile
difficulty-normal = Normal
difficulty-hard = Difficile
skirmish-size-small = Petite
skirmish-size-medium = Moyenne
skirmish-size-large = Grande
faculty-control = Contrôle
faculty-turn = Tour
faculty-movement = Déplacement
faculty-attacks = Attaques
faculty-skills = Talents
faculty-guard = Garde
faculty-items = Objets
faculty-team-attacks = Att. groupées
faculty-reactions = Réactions
faculty-dodges = Esquives
faculty-casts = Sorts
amount-seconds = { $seconds } s
amount-added = +{ $amount }
change-add = { $attribute } { $amount }
change-scale = { $attribute } ×{ $percent } %
passive-gives = Confère : { $gifts }.
passive-gives-to-some = Confère : { $gifts }. Réservé aux unités de ce type : { $traits }.
passive-always = { $status } en continu
passive-nothing = Aucun effet.
effect-damage = Dégâts { $power } : { $kinds }
effect-ap-damage = Dégâts aux PA { $power } : { $kinds }
effect-heal-by-matk = Soigne { $percent } % de l’ATQM
effect-heal-by-hp = Rend { $percent } % des PV
effect-inflict = { $status } : { $percent } % de chances
effect-cure = Guérit : { $statuses }
effect-burn = Brûle { $percent } % des PV
effect-calm = Réduit la Peur de { $amount }
cost-hp = { $amount } PV
cost-ap = { $amount } PA
cost-sp = { $amount } PS
sheet-close = Fermer
sheet-hint-select = Choisir
sheet-hint-section = Section
sheet-hint-combatant = Combattant
sheet-summary = { $unit } : { $name } { $value }
sheet-scare = Peur
sheet-ct = TC
sheet-level = Niveau
sheet-job = Classe
sheet-rarity = Rareté
sheet-kind = Type
sheet-origin = Origine
sheet-skin = Tenue
sheet-gauge = { $now } / { $most }
sheet-job-and-level = { $job } { $level }
sheet-rarity-and-limit-break = { $rarity }, dépassement { $count }
sheet-statuses = États et bonus
sheet-stats = Stats
sheet-outfit = Équipement et capacités
sheet-skills = Talents
sheet-bonuses = Atouts
sheet-elements = Éléments
sheet-attack-types = Types d’attaque
sheet-resistances = Résistance aux états
sheet-assists = Maîtrise des états
sheet-unbeaten = Encore à vaincre
sheet-unbeaten-about = Bats { $name } une fois pour ouvrir cette page, ici et dans le bestiaire.
sheet-against = Contre { $name }
sheet-tag-pending = à venir
sheet-tag-outclassed = surclassé
sheet-tag-tactics = en bataille
sheet-for-good = permanent
sheet-turn-starts-left = { $count ->
    [one] { $count } début de tour
   *[other] { $count } débuts de tour
}
sheet-turns-left = { $count ->
    [one] { $count } tour
   *[other] { $count } tours
}
sheet-skills-left = { $count ->
    [one] { $count } talent
   *[other] { $count } talents
}
sheet-attacks-left = { $count ->
    [one] { $count } attaque
   *[other] { $count } attaques
}
sheet-wounds-left = { $count ->
    [one] { $count } blessure
   *[other] { $count } blessures
}
sheet-fatal-hits-left = { $count ->
    [one] { $count } coup fatal
   *[other] { $count } coups fatals
}
sheet-moves-left = { $count ->
    [one] { $count } mouvement
   *[other] { $count } mouvements
}
sheet-clock-ticks-left = { $count ->
    [one] { $count } tic d’horloge
   *[other] { $count } tics d’horloge
}
sheet-added-attack = Ajout à l’attaque, en %
sheet-added-defence = Ajout à la défense, en %
sheet-share-of-turns = Part des tours, en %
sheet-move-becomes = MOUV passe à
sheet-ct-halves = Moitiés du gain de TC
sheet-share-of-ap = Part des PA, en %
sheet-share-of-hp = Part des PV, en %
sheet-at-least = Au moins
sheet-disables = Empêche
sheet-debuff = Un malus.
sheet-buff = Un bonus.
sheet-starts-next-turn = Prend effet au prochain tour.
sheet-plain-hit = Un coup simple
sheet-plain-hit-about = Puissance 100, sans type ni élément propre.
sheet-range = { $least } à { $most }
sheet-stat-of = { $stat } ({ $name })
sheet-evasion = Esquive
sheet-evasion-about = Les chances d’esquiver une attaque simple de face.
sheet-critical = Coup Critique
sheet-critical-about = La part des coups portés qui sont Critiques, pour { $percent } % de dégâts.
sheet-magical = Coup Magique
sheet-magical-about = La part des coups portés qui sont Magiques, pour { $percent } % de dégâts.
sheet-lucky = Coup Chanceux
sheet-lucky-about = La part des coups portés qui sont Chanceux, pour { $percent } % de dégâts.
sheet-perfect = Coup Parfait
sheet-perfect-about = La part des coups portés qui sont Parfaits, pour { $percent } % de dégâts.
sheet-step-attack-base = base d’attaque
sheet-step-skill-effect = effet du talent
sheet-step-skill-damage = dégâts du talent
sheet-step-attack-modifier = modif. d’attaque
sheet-step-attack = attaque
sheet-step-defence-modifier = modif. de défense
sheet-step-defence = défense
sheet-step-power = puissance
sheet-step-type-resist = rés. au type
sheet-step-after-resist = après résistance
sheet-step-luck = veine
sheet-step-after-luck = après veine
sheet-step-tier-percent = % du palier
sheet-step-damage = dégâts
sheet-weapon = arme
sheet-gear = équip.
sheet-gear-about = De tout l’équipement porté, seul le meilleur ajout à chaque attribut compte.
sheet-talisman = talisman
sheet-passive = passif
sheet-passive-about = Dure tout le combat.
sheet-leader-skill = talent de chef
sheet-leader-skill-about = Le chef en fait profiter tout son camp.
sheet-normal-attack = Une attaque normale.
sheet-skill = Un talent.
sheet-attacks-with = Attaque avec { $stat }
sheet-tenths = { $count ->
    [one] { $count } dixième
   *[other] { $count } dixièmes
}
sheet-on-hit = À l’impact : { $effect }
sheet-on-itself = Sur soi : { $effect }
sheet-uses-left = { $count ->
    [one] { $count } restant
   *[other] { $count } restants
}
sheet-layer-base = Base
sheet-layer-job-scale = Coef. classe
sheet-layer-base-adds = Ajouts base
sheet-layer-base-scales = Coef. base
sheet-layer-buff-adds = Ajouts bonus
sheet-layer-buff-scales = Coef. bonus
sheet-layer-fixed = Remplacé par
sheet-no-terms = Rien ne l’influence
sheet-held-to-limit = Ramené à sa limite
sheet-from-element = Élément propre
sheet-from-limit-break = Dépassement
sheet-from-phase = Cette phase
sheet-from-hardening = États déjà subis
sheet-from-override = Forcé
sheet-from-level = Niveau { $level }
sheet-from-job-level = Classe nv { $level }
sheet-from-leader = Chef : { $ability }
sheet-term-outclassed = { $source } (surclassé)
sheet-term-pending = { $source } (à venir)
sheet-subtotal = = { $amount }
