### Model-translated from English. No native speaker has checked it.

result-time-bonus = Bônus Tempo
result-combo-bonus = Bônus Combo
result-revive-bonus = Bônus Elixir
result-damage-bonus = Bônus Dano
result-coin-bonus = Bônus Moedas
result-special-bonus = Bônus Especial
result-from-checkpoint = do checkpoint
result-clock = relógio { $ticks }
result-best-combo = maior: { $hits }
result-best-combos = maiores: { $first } e { $second }
result-revives = { $count ->
    [0] não reviveu
    [one] reviveu { $count } vez
   *[other] reviveu { $count } vezes
}
result-hp-lost = perdeu { $hp } PV
result-hp-lost-each = { $first } + { $second } PV perdidos
result-out-of = { $count } de { $goal }
result-player-hits = { $count ->
    [0] J{ $player }: sem acertos.
    [one] J{ $player }: { $count } acerto.
   *[other] J{ $player }: { $count } acertos.
}
result-total = PONTUAÇÃO TOTAL
result-enemy-ep = XP inimigo
result-ep = XP
result-bosses = Chefes
result-rush-total = Total geral
result-trial = Provas não dão XP nem itens.
result-skirmish-gives = Escaramuças não dão XP nem itens.
result-lesson = A lição ainda não foi concluída.
result-race = Corridas não dão XP nem itens.
result-practice = A prática não dá XP nem itens.
result-no-save = Fora de um save, não há XP nem itens.
result-already-paid = Outra janela já recebeu as recompensas.

result-rank = RANK
result-no-rank = SEM RANK
result-level-up = NOVO NÍVEL!
result-next-level = Próx. { $ep }
result-job-level = { $hero }: classe nível { $level }
result-mastered = { $hero }: habilidade mestra
result-new-title = Novo título: { $title }
result-bond-rank = Vínculo com { $name }: rank { $rank }
result-rush-finished = Maratona: { $rank }, { $points } em { $time }
result-new-best = RECORDE!
result-coins = { $count ->
    [0] { $count } moedas
    [one] { $count } moeda
   *[other] { $count } moedas
}
result-crystals = { $count ->
    [one] { $count } Cristal de Síntese
   *[other] { $count } Cristais de Síntese
}
result-items = { $item } ×{ $count }
result-continue = Continuar
result-review = Análise
result-seed = Semente { $seed }
result-seed-practice = Semente { $seed }, prática
result-seed-rewound = Semente { $seed }, desfazendo
result-seed-assisted = Semente { $seed }, com auxílios

result-short = A { $points } DO RANK { $rank }
result-to-earn = Para chegar lá: { $steps }.
result-both = { $first } e { $second }
advice-seconds = vença { $count } s antes
advice-ticks = { $count ->
    [one] vença { $count } tique antes
   *[other] vença { $count } tiques antes
}
advice-combo = faça um combo de { $count }
advice-no-revive = não use elixir
advice-damage = sofra { $count } de dano a menos
advice-specials = { $count ->
    [one] use mais { $count } Especial
   *[other] use mais { $count } Especiais
}
advice-coins = { $count ->
    [one] pegue mais { $count } moeda
   *[other] pegue mais { $count } moedas
}
advice-from-start = atravesse desde o início no tempo-alvo
result-top-rank = O RANK MÁXIMO
result-top-rank-advice = Não há rank maior. Agora bata seu tempo!

result-next-time = PARA A PRÓXIMA
result-worst-attack = Pior golpe: { $attack }. Dica: { $answer }.
answer-guard = defenda bem na hora do golpe
answer-jump = não há guarda que segure, então pule
answer-dash = não há guarda que segure, então use o dash
answer-leave = não há guarda que segure, então se afaste
result-time-out = O tempo acabou. Revide após cada Guarda Flash.
result-worst-in-battle = Pior golpe: { $attack }. Perigo mostra o alcance dos inimigos.
result-clock-out = O tempo acabou.

result-said-victory = { $points ->
    [0] Vitória. Rank { $rank }, { $points } pontos.
    [one] Vitória. Rank { $rank }, { $points } ponto.
   *[other] Vitória. Rank { $rank }, { $points } pontos.
}
result-said-next-rank = O próximo rank é { $rank }.
result-said-defeat = Derrota.
result-said-ep = { $ep } XP.
result-said-rush = { $bosses ->
    [one] { $won } de { $bosses } chefe, pontuação total de { $points }.
   *[other] { $won } de { $bosses } chefes, pontuação total de { $points }.
}
result-said-loot = Ganhou: { $loot }.

timeline-heading = LINHA DO TEMPO
timeline-party-hp = PV grupo
timeline-boss-hp = PV chefe
timeline-foe-hp = PV rival
timeline-way-left = Distância
timeline-big-hits = Golpaços { $count }
timeline-hits-taken = Sofridos { $count }
timeline-flash-guards = Guardas Flash { $count }
timeline-blocks = Bloqueios { $count }
