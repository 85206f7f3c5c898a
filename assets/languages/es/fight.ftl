### Model-translated from English. No native speaker has checked it.

hud-level = Nv { $level }
hud-hp = PV
hud-ap = PA
hud-sp = PE
hud-full = MÁX
hud-boss-phase = FASE { $phase } / { $phases }
hud-down = K.O.
hud-tag-in = RELEVO
hud-tag-wait = { $seconds } s
hud-status-seconds = { $seconds }s
hud-combo = COMBO
hud-best-combo = MEJOR { $hits }
hud-best-ghost = MEJOR
hud-ghost = FANTASMA
hud-strike-to-revive = GOLPEA PARA REVIVIR

hud-button-jump = SALTO
hud-button-attack = ATAQUE
hud-button-guard = GUARDIA
hud-button-dash = IMPULSO
hud-button-skill = TÉCNICA
hud-button-special = ESPECIAL
hud-button-tag = RELEVO

live-unblockable = ¡Ese no se puede bloquear!
live-perfect = ¡Golpe perfecto!
live-lucky = ¡Golpe de suerte!
live-magical = ¡Golpe mágico!
live-weak-point = ¡En el punto débil!
live-glanced = Rebota en la barrera
live-barrier-break = ¡Barrera rota!
live-blocked = Bloqueado
live-flash-guard = ¡Guardia Flash! ¡Contraataca!
live-mirrored = ¡El espejo lo desvía!
live-locked-in = ¡Sin salida!
live-way-open = ¡Vía libre!
live-feint = ¡Una finta!
live-countered = ¡Réplica! ¡Cúbrete!
live-reflected = ¡Reflejado!
live-shielded = ¡El escudo mágico te salva!
live-guard-broken = ¡Guardia rota! ¡Aléjate!
live-staggered = ¡Se tambalea! ¡Al punto débil!
live-special-ready = ¡Especial listo!
live-no-ap = Faltan PA: acierta unos golpes
live-no-sp = El Especial requiere 100 PE
live-no-hp = Faltan PV
live-no-uses = No quedan usos
live-disabled = Un estado lo impide
live-scared = ¡Miedo! Todo golpe es crítico
live-guts = ¡En pie por Agallas!
live-tag-in = ¡Relevo!
live-back-up = ¡Otra vez en pie!
live-both-guarded = ¡Doble guardia! ¡Ataque a la vez!
live-joined = ¡Entra el jugador 2!
live-revived = ¡El elixir te revive!

popup-block = BLOQUEO
popup-guard-break = GUARDIA ROTA
popup-flash-guard = GUARDIA FLASH
popup-shield = ESCUDO
popup-reflect = REFLEJO
popup-counter = CONTRA
popup-checkpoint = CONTROL
popup-team-attack = ATAQUE CONJUNTO
popup-critical = GOLPE CRÍTICO ×{ $times }
popup-magical = GOLPE MÁGICO ×{ $times }
popup-lucky = GOLPE DE SUERTE ×{ $times }
popup-perfect = GOLPE PERFECTO ×{ $times }
popup-burn = ARDE -{ $amount }
popup-ap-gained = +{ $amount } PA
popup-ap-lost = -{ $amount } PA
popup-resists = RESISTE { $status }
popup-guts = ¡AGALLAS!
popup-scared = MIEDO
popup-seized = CALAMBRE
popup-duet = ¡Dúo!

hit-tier-normal = Normal
hit-tier-critical = Crítico
hit-tier-magical = Mágico
hit-tier-lucky = Suerte
hit-tier-perfect = Perfecto

fight-taunt = «{ $line }»
fight-begin = ¡LUCHA!
fight-phase = FASE { $phase }
fight-victory = ¡VICTORIA!
fight-defeat = DERROTA
fight-tutorial-complete = Tutorial completado.
fight-rush-boss = JEFE { $boss } DE { $bosses }
fight-rush-total = TOTAL { $points }
fight-practice = PRÁCTICA
fight-ahead = { $percent }% DELANTE
fight-level = EMPATE
fight-behind = { $percent }% DETRÁS
fight-seconds-ahead = { $seconds } S DELANTE
fight-seconds-behind = { $seconds } S DETRÁS
fight-secret = ¡Un secreto!

fight-crossing = Cruzando { $stage }.
fight-fighting = Luchando contra { $boss }.
fight-fighting-phase = Luchando contra { $boss }, fase { $phase }.
fight-two-players = Dos jugadores.

lesson-block = Mira hacia la señal dorada y mantén { $key } para bloquear
lesson-flash-guard = Pulsa { $key } al cerrarse el aro para una Guardia Flash
lesson-reflect = Señal azul: pulsa { $key } al llegar el disparo para reflejarlo
lesson-blocked = ¡Bloqueado! Suelta { $key } para recargar la guardia
lesson-flash-guarded = ¡Guardia Flash! Tras una, { $key } pega cinco veces más
lesson-reflected = ¡Reflejado! Pulsar { $key } a tiempo lo devuelve
lesson-early = Eso fue un bloqueo. Pulsa { $key } un poco más tarde
lesson-not-blocked = ¡Te dio! Ponte de frente y no sueltes { $key }
lesson-late = ¡Te dio! Pulsa { $key } justo antes del golpe
lesson-thorns = Las espinas pinchan. Aléjate o sáltalas con { $key }
lesson-finish = Bien hecho. Ahora remata con { $key }

pause-combatants = Combatientes
pause-leave = Salir
pause-heading = PAUSA
pause-summary = En pausa.

practice-heading = SALA DE PRÁCTICA
practice-start = Practicar
practice-foe = Rival
practice-phase = Fase
practice-attack = Ataque
practice-hero = Héroe
practice-difficulty = Dificultad
practice-hitboxes = Hitboxes
practice-frame-advance = Cuadro a cuadro
practice-show-me = Enséñame
practice-leave = Salir
practice-select = Elegir
practice-change = Cambiar
practice-all-attacks = Todos, a su elección
practice-phase-of = { $phase } de { $phases }
practice-menu = Menú
practice-reset = Repetir
practice-one-frame = Un cuadro
practice-frame = CUADRO { $frame }
practice-answer = Una respuesta limpia a { $attack }
practice-no-answer = No se halló respuesta limpia a { $attack }

meter-unblockable = Imbloqueable: apártate
meter-prompt = Cúbrete cuando la aguja cruce la franja
meter-last-frame = Guardia Flash, en el último cuadro
meter-not-ready = A tiempo, pero la guardia no estaba lista
meter-to-spare = { $count ->
    [one] Guardia Flash, con { $count } cuadro de margen
   *[other] Guardia Flash, con { $count } cuadros de margen
}
meter-late = { $count ->
    [one] { $count } cuadro tarde
   *[other] { $count } cuadros tarde
}
meter-early = { $count ->
    [one] { $count } cuadro antes
   *[other] { $count } cuadros antes
}

joining-bot-joined = Un bot es el jugador 2. F3 lo retira.
joining-bot-left = El bot se ha ido.
joining-cannot-seat = No puede unirse un segundo jugador: { $cause }.
joining-invitation = Jugador 2: Start en otro mando, o F2. Un bot: F3
joining-with-person = Dos jugadores. Para salir: Select o F2
joining-with-bot = Un bot es el jugador 2. Para retirarlo: F3

story-skip = Omitir
story-line = { $speaker }: { $line }
credits-end = FIN
credits-summary = Los créditos.
