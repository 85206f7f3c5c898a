### Model-translated from English. No native speaker has checked it.

touch-stick = Palanca
touch-jump = Salto
touch-attack = Ataque
touch-guard = Guardia
touch-dash = Impulso
touch-skill = Técnica
touch-special = Especial
touch-tag = Relevo
touch-pause = Pausa
touch-title-hint = Toca para elegir. En combate tendrás una palanca y botones.
touch-editor-open = Controles táctiles
touch-editor-help = Arrastra un control para moverlo. Gira la pantalla para ajustar la otra disposición.
touch-editor-summary = Ajustando los controles táctiles: { $control }.
touch-editor-smaller = Reducir
touch-editor-larger = Ampliar
touch-editor-reset = Restablecer
touch-editor-done = Listo
touch-next-line = Seguir
touch-next-hero = Otro héroe
touch-party-order = Orden del grupo
touch-coins = Monedas
touch-crystals = Sintocristales
touch-previous = { $name }: anterior
touch-next = { $name }: siguiente
