### Model-translated from English. No native speaker has checked it.

result-time-bonus = Bonus Temps
result-combo-bonus = Bonus Combo
result-revive-bonus = Bonus Survie
result-damage-bonus = Bonus Dégâts
result-coin-bonus = Bonus Pièces
result-special-bonus = Bonus Spécial
result-from-checkpoint = depuis une étape
result-clock = horloge { $ticks }
result-best-combo = max. { $hits }
result-best-combos = max. { $first } et { $second }
result-revives = { $count ->
    [0] sans élixir
    [one] { $count } élixir
   *[other] { $count } élixirs
}
result-hp-lost = { $hp ->
    [one] { $hp } PV perdu
   *[other] { $hp } PV perdus
}
result-hp-lost-each = { $first } + { $second } PV perdus
result-out-of = { $count } sur { $goal }
result-player-hits = { $count ->
    [0] J{ $player } : aucun coup.
    [one] J{ $player } : { $count } coup.
   *[other] J{ $player } : { $count } coups.
}
result-total = SCORE TOTAL
result-enemy-ep = EXP ennemie
result-ep = EXP
result-bosses = Boss
result-rush-total = Total du Rush
result-trial = Une Épreuve ne donne ni EXP ni butin.
result-skirmish-gives = Une escarmouche ne donne ni EXP ni butin.
result-lesson = La leçon n’est pas encore acquise.
result-race = Une course ne donne ni EXP ni butin.
result-practice = L’exercice ne donne ni EXP ni butin.
result-no-save = Sans sauvegarde, ni EXP ni butin.
result-already-paid = Une autre fenêtre a reçu les récompenses.
result-rank = RANG
result-no-rank = SANS RANG
result-level-up = NIV. SUP. !
result-next-level = Suiv. { $ep }
result-job-level = { $hero } : classe nv { $level }
result-mastered = { $hero } : capacité de maître
result-new-title = Nouveau titre : { $title }
result-bond-rank = Lien avec { $name } : rang { $rank }
result-rush-finished = Boss Rush : { $rank }, { $points } en { $time }
result-new-best = RECORD !
result-coins = { $count ->
    [one] { $count } pièce
   *[other] { $count } pièces
}
result-crystals = { $count ->
    [one] { $count } synthécristal
   *[other] { $count } synthécristaux
}
result-items = { $item } ×{ $count }
result-continue = Continuer
result-review = Analyse
result-seed = Graine { $seed }
result-seed-practice = Graine { $seed }, exercice
result-seed-rewound = Graine { $seed }, tour rejoué
result-seed-assisted = Graine { $seed }, avec aides
result-short = À { $points } DU RANG { $rank }
result-to-earn = Pour l’obtenir : { $steps }.
result-both = { $first } et { $second }
advice-seconds = gagne { $count } s plus tôt
advice-ticks = { $count ->
    [one] gagne { $count } tic plus tôt
   *[other] gagne { $count } tics plus tôt
}
advice-combo = atteins un combo de { $count }
advice-no-revive = passe-toi d’élixir
advice-damage = { $count ->
    [one] subis { $count } dégât de moins
   *[other] subis { $count } dégâts de moins
}
advice-specials = { $count ->
    [one] lance { $count } Spécial de plus
   *[other] lance { $count } Spéciaux de plus
}
advice-coins = { $count ->
    [one] ramasse { $count } pièce de plus
   *[other] ramasse { $count } pièces de plus
}
advice-from-start = fais tout le parcours dans les temps
result-top-rank = LE RANG SUPRÊME
result-top-rank-advice = Aucun rang au-dessus. Bats ton temps !
result-next-time = LA PROCHAINE FOIS
result-worst-attack = { $attack } a fait le plus mal : { $answer }.
answer-guard = lève ta garde juste à l’impact
answer-jump = c’est imparable, saute par-dessus
answer-dash = c’est imparable, fuis d’une ruée
answer-leave = c’est imparable, éloigne-toi
result-time-out = Temps écoulé. Riposte après chaque Garde éclair.
result-worst-in-battle = { $attack } a fait le plus mal. Danger montre la portée des ennemis.
result-clock-out = Temps écoulé.
result-said-victory = { $points ->
    [one] Victoire. Rang { $rank }, { $points } point.
   *[other] Victoire. Rang { $rank }, { $points } points.
}
result-said-next-rank = Le rang suivant est { $rank }.
result-said-defeat = Défaite.
result-said-ep = { $ep } EXP.
result-said-rush = { $bosses ->
    [one] { $won } sur { $bosses } boss, { $points } points au total.
   *[other] { $won } sur { $bosses } boss, { $points } points au total.
}
result-said-loot = Gains : { $loot }.
timeline-heading = FIL DU COMBAT
timeline-party-hp = PV équipe
timeline-boss-hp = PV boss
timeline-foe-hp = PV adv.
timeline-way-left = Distance
timeline-big-hits = Gros coups { $count }
timeline-hits-taken = Coups reçus { $count }
timeline-flash-guards = Gardes éclair { $count }
timeline-blocks = Blocages { $count }
