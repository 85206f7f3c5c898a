### Model-translated from English. No native speaker has checked it.

result-time-bonus = Bono de tiempo
result-combo-bonus = Bono de combo
result-revive-bonus = Bono de aguante
result-damage-bonus = Bono de daño
result-coin-bonus = Bono monedas
result-special-bonus = Bono de Especial
result-from-checkpoint = desde un control
result-clock = reloj { $ticks }
result-best-combo = mejor { $hits }
result-best-combos = mejores { $first } y { $second }
result-revives = { $count ->
    [0] sin revivir
    [one] revivió { $count } vez
   *[other] revivió { $count } veces
}
result-hp-lost = -{ $hp } PV
result-hp-lost-each = -{ $first } y -{ $second } PV
result-out-of = { $count } de { $goal }
result-player-hits = { $count ->
    [0] J{ $player }: ningún golpe.
    [one] J{ $player }: { $count } golpe.
   *[other] J{ $player }: { $count } golpes.
}
result-total = PUNTOS TOTALES
result-enemy-ep = EXP enemiga
result-ep = EXP
result-bosses = Jefes
result-rush-total = Total maratón
result-trial = Un Reto no da EXP ni botín.
result-skirmish-gives = Una escaramuza no da EXP ni botín.
result-lesson = Aún no has superado la lección.
result-race = Una carrera no da EXP ni botín.
result-practice = La práctica no da EXP ni botín.
result-no-save = Fuera de una partida no hay EXP ni botín.
result-already-paid = Otra ventana ya cobró las recompensas.

result-rank = RANGO
result-no-rank = SIN RANGO
result-level-up = ¡SUBE NIVEL!
result-next-level = Falta { $ep }
result-job-level = { $hero }: nv. de oficio { $level }
result-mastered = { $hero }: habilidad maestra
result-new-title = Nuevo título: { $title }
result-bond-rank = Vínculo con { $name }: rango { $rank }
result-rush-finished = Maratón: { $rank }, { $points } en { $time }
result-new-best = ¡RÉCORD!
result-coins = { $count ->
    [one] { $count } moneda
   *[other] { $count } monedas
}
result-crystals = { $count ->
    [one] { $count } sintocristal
   *[other] { $count } sintocristales
}
result-items = { $item } ×{ $count }
result-continue = Continuar
result-review = Revisar
result-seed = Semilla { $seed }
result-seed-practice = Semilla { $seed }, práctica
result-seed-rewound = Semilla { $seed }, rebobinado
result-seed-assisted = Semilla { $seed }, con ayudas

result-short = A { $points } DEL RANGO { $rank }
result-to-earn = Para lograrlo: { $steps }.
result-both = { $first } y { $second }
advice-seconds = gana { $count } s antes
advice-ticks = { $count ->
    [one] gana { $count } tic de reloj antes
   *[other] gana { $count } tics de reloj antes
}
advice-combo = haz un combo de { $count }
advice-no-revive = no uses el elixir
advice-damage = sufre { $count } menos de daño
advice-specials = { $count ->
    [one] usa { $count } Especial más
   *[other] usa { $count } Especiales más
}
advice-coins = { $count ->
    [one] reúne { $count } moneda más
   *[other] reúne { $count } monedas más
}
advice-from-start = cruza desde el inicio en el tiempo meta
result-top-rank = RANGO MÁXIMO
result-top-rank-advice = No hay rango más alto. ¡Ahora mejora tu tiempo!

result-next-time = PARA LA PRÓXIMA
result-worst-attack = Lo peor fue { $attack }: { $answer }.
answer-guard = cúbrete justo cuando llegue
answer-jump = no se bloquea, así que salta por encima
answer-dash = no se bloquea, así que huye con un impulso
answer-leave = no se bloquea, así que aléjate
result-time-out = Se acabó el tiempo. Contraataca tras cada Guardia Flash.
result-worst-in-battle = Lo peor fue { $attack }. Peligro muestra adónde llega el enemigo.
result-clock-out = Se acabó el tiempo.

result-said-victory = { $points ->
    [one] Victoria. Rango { $rank }, { $points } punto.
   *[other] Victoria. Rango { $rank }, { $points } puntos.
}
result-said-next-rank = El siguiente rango es { $rank }.
result-said-defeat = Derrota.
result-said-ep = { $ep } de EXP.
result-said-rush = { $bosses ->
    [one] { $won } de { $bosses } jefe. Puntos totales: { $points }.
   *[other] { $won } de { $bosses } jefes. Puntos totales: { $points }.
}
result-said-loot = Botín: { $loot }.

timeline-heading = CRONOLOGÍA
timeline-party-hp = PV grupo
timeline-boss-hp = PV jefe
timeline-foe-hp = PV rival
timeline-way-left = Distancia
timeline-big-hits = Golpazos { $count }
timeline-hits-taken = Recibidos { $count }
timeline-flash-guards = Guardias Flash { $count }
timeline-blocks = Bloqueos { $count }
