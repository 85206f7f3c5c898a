### Model-translated from English. No native speaker has checked it.

battle-aim-rout = Derrota a todos
battle-aim-leader = Derrota a { $name }
battle-aim-survive = Resiste hasta el tic { $clock }
battle-aim-protect = Protege a { $name }
battle-aim-reach = Ve a una bandera
battle-skirmish-name = Escaramuza { $code }

battle-refused-over = La batalla ha terminado
battle-refused-has-moved = Ya se ha movido
battle-refused-has-acted = Ya ha actuado
battle-refused-out-of-reach = No puede llegar ahí
battle-refused-unknown = No tiene esa técnica
battle-refused-out-of-range = Está fuera de alcance
battle-refused-no-target = Ahí no hay ningún objetivo
battle-refused-disabled = Un estado lo impide
battle-refused-no-uses = No quedan usos
battle-refused-hp = Faltan PV
battle-refused-ap = Faltan PA
battle-refused-sp = Faltan PE

battle-muster-not-a-start = No es una casilla de salida
battle-muster-full = Escuadra completa: sustituye a alguien
battle-muster-nobody = Alguien tiene que ir
battle-muster-unplaced = Coloca antes esta unidad
battle-muster-prompt = Elige y coloca tu escuadra
battle-muster-begin = Empezar
battle-muster-look = Ver el campo
battle-muster-place = Elige casilla para { $name }
battle-muster-count = ESCUADRA { $count }/{ $most }
battle-muster-lead = Líder
battle-muster-leave-out = Quitar
battle-muster-leads = lidera
battle-muster-goes = va
battle-muster-stays = no va
battle-muster-summary = { $prompt }: { $detail }.
battle-muster-unit-leads = { $name } lidera
battle-muster-unit-goes = { $name } va
battle-muster-unit-stays = { $name } no va
battle-muster-unit-on = { $tile } { $name }

battle-order-move = Mover
battle-order-attack = Atacar
battle-order-skill = Técnica
battle-order-guard = Guardia
battle-order-wait = Esperar
battle-order-undo = Anular
battle-choose-facing = Elige adónde mirar

battle-tool-danger = Peligro
battle-tool-turn = Girar vista
battle-tool-zoom = Zoom
battle-tool-inspect = Examinar
battle-tool-menu = Menú
battle-tool-rewind = Rebobinar
battle-tool-auto = Auto
battle-tool-fast = Veloz

battle-popup-no-turn = SIN TURNO
battle-popup-guard = GUARDIA
battle-popup-cast-lost = CONJURO ROTO
battle-popup-team-attack = ATAQUE CONJUNTO
battle-popup-reaction = REACCIÓN
battle-popup-weak-point = PUNTO DÉBIL
battle-popup-miss = FALLO
battle-popup-block = BLOQUEO
battle-popup-shield = ESCUDO
battle-popup-reinforcement = REFUERZO

battle-arrives = TIC { $clock }
battle-now = AHORA
battle-clock = RELOJ { $clock }
battle-clock-limit = / { $limit }
battle-terrain = { $terrain }, altura { $height }
battle-slow-terrain = { $terrain }, altura { $height }, cuesta { $cost }
battle-move-and-jump = Mov. { $tiles } Salto { $levels }

battle-skill-left = ×{ $count }
battle-skill-self = En sí
battle-skill-range = Alcance { $tiles }
battle-skill-area = área { $size }
battle-skill-line = línea de { $size }
battle-skill-wide = ancho { $size }
battle-skill-time = { $count ->
    [one] tarda { $count } tic
   *[other] tarda { $count } tics
}

battle-tiny-chance = menos de 0,1%
battle-kills = Mata
battle-kills-on-a-hit = Mata si acierta
battle-blocked = BLOQUEADO
battle-weak-point = ¡Punto débil!
battle-from-side = De lado
battle-from-behind = Por la espalda
battle-nobody-there = Ahí aún no hay nadie
battle-forecast = Previsión
battle-may-kill = Puede matar: { $chance }
battle-may-kill-critical = Puede matar con golpe crítico: { $chance }
battle-may-kill-magical = Puede matar con golpe mágico: { $chance }
battle-may-kill-lucky = Puede matar con golpe de suerte: { $chance }
battle-may-kill-perfect = Puede matar con golpe perfecto: { $chance }
battle-counter-kills = El contraataque mataría: { $chance }
battle-counter-may-kill = El contraataque puede matar: { $chance }
battle-range = { $least }-{ $most }
battle-ap-lost = { $amount } PA
battle-hit-chance = Acierto { $percent }%
battle-shield-chance = Escudo { $chance }
battle-named-chance = { $name } { $chance }
battle-counter-harm = { $name } { $chance }: quita { $amount } de { $hp } PV
battle-helpers = Ataque conjunto ×{ $count }
battle-other-targets = { $count ->
    [one] { $count } objetivo más
   *[other] { $count } objetivos más
}
battle-hp-of = PV de { $name }

battle-menace-blocked = bloqueado
battle-menace-harmless = sin daño
battle-menace-safe = A salvo
battle-menace-deadly = Aquí podría caer
battle-menace-none = Nadie llega aquí el próximo turno
battle-menace-count = { $count ->
    [one] Al alcance de { $count } enemigo
   *[other] Al alcance de { $count } enemigos
}
battle-menace-cast = { $skill }, en camino
battle-menace-kills = { $harm }, mata { $chance }
battle-menace-total = Hasta { $total } de { $hp } PV, sin contar críticos

battle-status-going-on = La batalla continúa.
battle-status-choose = { $name }: elige.
battle-status-move = { $name }: mover a { $tile }.
battle-status-use = { $name }: { $skill } en { $tile }.
battle-status-north = { $name }: mirar al norte.
battle-status-east = { $name }: mirar al este.
battle-status-south = { $name }: mirar al sur.
battle-status-west = { $name }: mirar al oeste.

battle-paused = PAUSA
battle-paused-summary = En pausa.
battle-suspend = Suspender
battle-restart = Reiniciar
battle-give-up = Rendirse
battle-are-you-sure = ¿DE VERDAD?
battle-keep-playing = Seguir jugando
battle-leave-unsaved = Salir sin guardar
battle-will-be-lost = Se perderá todo lo jugado en esta batalla.
battle-outdated = Esta batalla ha continuado en otra ventana, así que ya no se guarda desde esta.

skirmish-heading = ESCARAMUZA
skirmish-share = Comparte este código: tamaño, dificultad y semilla
skirmish-size = Tamaño
skirmish-difficulty = Dificultad
skirmish-play = Jugar
skirmish-another = Otra semilla
skirmish-type = Poner semilla
skirmish-erase = Borrar
skirmish-no-record = Aún no has ganado ninguna de este tipo
skirmish-record = { $count ->
    [one] Tu récord de este tipo: { $rank }, { $count } punto, en { $code }
   *[other] Tu récord de este tipo: { $rank }, { $count } puntos, en { $code }
}
skirmish-sides = { $names } contra { $count }
skirmish-unmade = No se puede jugar esta escaramuza: { $problem }
skirmish-key = Tecla { $digit }.
