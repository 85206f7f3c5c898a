### Model-translated from English. No native speaker has checked it.

touch-stick = Direcional
touch-jump = Pulo
touch-attack = Ataque
touch-guard = Guarda
touch-dash = Dash
touch-skill = Técnica
touch-special = Especial
touch-tag = Troca
touch-pause = Pausa
touch-title-hint = Toque para escolher. Na luta, você terá um direcional e botões.
touch-editor-open = Controles de toque
touch-editor-help = Arraste um controle para movê-lo. Gire a tela para ajustar a outra disposição.
touch-editor-summary = Ajustando os controles de toque: { $control }.
touch-editor-smaller = Diminuir
touch-editor-larger = Aumentar
touch-editor-reset = Restaurar
touch-editor-done = Pronto
touch-next-line = Seguir
touch-next-hero = Próximo herói
touch-party-order = Ordem do grupo
touch-coins = Moedas
touch-crystals = Cristais de Síntese
touch-previous = { $name }: anterior
touch-next = { $name }: próximo
