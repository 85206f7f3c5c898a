### Model-translated from English. No native speaker has checked it.

action-left = Esquerda
action-right = Direita
action-up = Cima
action-down = Baixo
action-jump = Pulo
action-attack = Ataque
action-guard = Guarda
action-dash = Dash
action-skill = Técnica
action-special = Especial
action-tag = Troca
action-pause = Pausa
action-retry = Repetir
action-inspect = Examinar
action-confirm = Confirmar
action-back = Voltar

key-space = Espaço
key-enter = Enter
key-escape = Esc
key-tab = Tab
key-backspace = Backspace
key-shift = Shift
key-right-shift = Shift dir.
key-control = Ctrl
key-right-control = Ctrl dir.
key-alt = Alt
key-right-alt = Alt Gr
key-caps-lock = Caps Lock
key-insert = Insert
key-delete = Delete
key-home = Home
key-end = End
key-page-up = Page Up
key-page-down = Page Down
key-number-pad = Num { $key }

key-pad-left-bumper = LB
key-pad-right-bumper = RB
key-pad-left-trigger = LT
key-pad-right-trigger = RT
key-pad-select = Select
key-pad-start = Start

keys-run = Correr
keys-aim = Mirar/agachar
keys-tag = Troca
keys-tip = Defenda na hora do golpe para uma Guarda Flash e revide!

binding-press-key = Aperte a tecla para { $action }, ou Esc para deixar como está.
binding-press-button = Aperte o botão para { $action }, ou espere para deixar como está.
binding-done = { $action } agora é { $key }.
binding-moved = { $other } é { $key }.
binding-moved-players = { $key } é { $other } do jogador { $player }.
binding-taken = { $key } já é { $other }. Aperte de novo para usar mesmo assim, ou escolha outra opção.
binding-taken-players = { $key } já é { $other } do jogador { $player }. Aperte de novo para usar mesmo assim, ou escolha outra opção.
binding-refused = { $key } não pode ser { $action }: { $why }.
binding-is-a-command = já é { $other }
binding-would-lack = { $action } ficaria sem botão
binding-would-share = { $action } e { $other } ficariam no mesmo botão

seats-shared-keyboard = Dois no mesmo teclado. Veja as teclas na tela inicial e na pausa. F2 para sair.
seats-keyboard = O jogador 2 está no teclado. F2 para sair.
seats-pad = O jogador 2 entrou. Select para sair.
seats-left = O jogador 2 saiu.

layout-qwerty = QWERTY
layout-azerty = AZERTY
layout-qwertz = QWERTZ
