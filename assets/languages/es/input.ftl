### Model-translated from English. No native speaker has checked it.

action-left = Izquierda
action-right = Derecha
action-up = Arriba
action-down = Abajo
action-jump = Salto
action-attack = Ataque
action-guard = Guardia
action-dash = Impulso
action-skill = Técnica
action-special = Especial
action-tag = Relevo
action-pause = Pausa
action-retry = Repetir
action-inspect = Examinar
action-confirm = Aceptar
action-back = Atrás

key-space = Espacio
key-enter = Intro
key-escape = Esc
key-tab = Tab
key-backspace = Retroceso
key-shift = Mayús
key-right-shift = Mayús der.
key-control = Ctrl
key-right-control = Ctrl der.
key-alt = Alt
key-right-alt = Alt Gr
key-caps-lock = Bloq Mayús
key-insert = Insert
key-delete = Supr
key-home = Inicio
key-end = Fin
key-page-up = Re Pág
key-page-down = Av Pág
key-number-pad = Num { $key }

key-pad-left-bumper = LB
key-pad-right-bumper = RB
key-pad-left-trigger = LT
key-pad-right-trigger = RT
key-pad-select = Select
key-pad-start = Start

keys-run = Correr
keys-aim = Apuntar, bajar
keys-tag = Relevo
keys-tip = Cúbrete justo al llegar el golpe: ¡Guardia Flash y contraataque!

binding-press-key = Pulsa la tecla para { $action }, o Esc para dejarla como está.
binding-press-button = Pulsa el botón para { $action }, o espera para dejarlo como está.
binding-done = { $action } ahora es { $key }.
binding-moved = { $other } es { $key }.
binding-moved-players = { $key } es { $other } del jugador { $player }.
binding-taken = { $key } ya es { $other }. Pulsa de nuevo para reasignar, o elige otra opción.
binding-taken-players = { $key } ya es { $other } del jugador { $player }. Pulsa de nuevo para reasignar, o elige otra opción.
binding-refused = { $key } no puede ser { $action }: { $why }.
binding-is-a-command = ya es { $other }
binding-would-lack = { $action } se quedaría sin botón
binding-would-share = { $action } compartiría botón con { $other }

seats-shared-keyboard = Teclado compartido. Las teclas se ven en el inicio y en la pausa. F2 para salir.
seats-keyboard = El jugador 2 tiene el teclado. F2 para salir.
seats-pad = Se une el jugador 2. Select para salir.
seats-left = El jugador 2 se ha ido.

layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
