### Model-translated from English. No native speaker has checked it.

hud-level = Nv { $level }
hud-hp = PV
hud-ap = PA
hud-sp = PE
hud-full = MÁX
hud-boss-phase = FASE { $phase } / { $phases }
hud-down = CAIU
hud-tag-in = TROCAR
hud-tag-wait = { $seconds } s
hud-status-seconds = { $seconds }s
hud-combo = COMBO
hud-best-combo = MAIOR { $hits }
hud-best-ghost = RECORDE
hud-ghost = FANTASMA
hud-strike-to-revive = BATA PARA REVIVER

hud-button-jump = PULO
hud-button-attack = ATAQUE
hud-button-guard = GUARDA
hud-button-dash = DASH
hud-button-skill = TÉCNICA
hud-button-special = ESPECIAL
hud-button-tag = TROCA

live-unblockable = Esse não dá para defender!
live-perfect = Golpe Perfeito!
live-lucky = Golpe Sortudo!
live-magical = Golpe Mágico!
live-weak-point = Bem no ponto fraco!
live-glanced = Resvalou na barreira
live-barrier-break = Quebra-Barreira!
live-blocked = Bloqueou
live-flash-guard = Guarda Flash! Revide!
live-mirrored = O espelho rebateu!
live-locked-in = Sem saída!
live-way-open = Caminho livre!
live-feint = Uma finta!
live-countered = Lá vem revide! Defenda!
live-reflected = Refletiu!
live-shielded = O escudo mágico salvou você!
live-guard-broken = Guarda quebrada! Afaste-se!
live-staggered = Tombou! Acerte o ponto fraco!
live-special-ready = Especial pronto!
live-no-ap = Faltam PA: acerte uns golpes
live-no-sp = O Especial requer 100 PE
live-no-hp = Faltam PV
live-no-uses = Usos esgotados
live-disabled = Um status impede isso
live-scared = Medo! Todo golpe é Crítico
live-guts = De pé, na base da Garra!
live-tag-in = Troca!
live-back-up = De pé outra vez!
live-both-guarded = Guarda dupla! Ataquem juntos!
live-joined = Jogador 2 entrou!
live-revived = O elixir reviveu você!

popup-block = BLOQUEIO
popup-guard-break = GUARDA QUEBRADA
popup-flash-guard = GUARDA FLASH
popup-shield = ESCUDO
popup-reflect = REFLETIU
popup-counter = REVIDE
popup-checkpoint = CHECKPOINT
popup-team-attack = ATAQUE CONJUNTO
popup-critical = GOLPE CRÍTICO ×{ $times }
popup-magical = GOLPE MÁGICO ×{ $times }
popup-lucky = GOLPE SORTUDO ×{ $times }
popup-perfect = GOLPE PERFEITO ×{ $times }
popup-burn = QUEIMA -{ $amount }
popup-ap-gained = +{ $amount } PA
popup-ap-lost = -{ $amount } PA
popup-resists = RESISTE A { $status }
popup-guts = GARRA!
popup-scared = COM MEDO
popup-seized = TRAVOU
popup-duet = Dueto!

hit-tier-normal = Normal
hit-tier-critical = Crítico
hit-tier-magical = Mágico
hit-tier-lucky = Sortudo
hit-tier-perfect = Perfeito

fight-taunt = “{ $line }”
fight-begin = LUTE!
fight-phase = FASE { $phase }
fight-victory = VITÓRIA!
fight-defeat = DERROTA
fight-tutorial-complete = Tutorial concluído.
fight-rush-boss = CHEFE { $boss } DE { $bosses }
fight-rush-total = TOTAL { $points }
fight-practice = PRÁTICA
fight-ahead = { $percent }% À FRENTE
fight-level = EMPATE
fight-behind = { $percent }% ATRÁS
fight-seconds-ahead = { $seconds } S À FRENTE
fight-seconds-behind = { $seconds } S ATRÁS
fight-secret = Um segredo!

fight-crossing = Atravessando: { $stage }.
fight-fighting = Lutando contra { $boss }.
fight-fighting-phase = Lutando contra { $boss }, fase { $phase }.
fight-two-players = Dois jogadores.

lesson-block = Encare o sinal dourado e segure { $key } para Bloquear
lesson-flash-guard = Aperte { $key } quando o anel fechar: Guarda Flash
lesson-reflect = Sinal azul: aperte { $key } quando o tiro chegar e reflita
lesson-blocked = Bloqueou! Solte { $key } para recarregar a guarda
lesson-flash-guarded = Guarda Flash! Depois dela, { $key } bate cinco vezes mais forte
lesson-reflected = Refletiu! { $key } na hora certa manda de volta
lesson-early = Isso foi um Bloqueio. Aperte { $key } um pouco depois
lesson-not-blocked = Ai! Fique de frente e segure { $key }
lesson-late = Ai! Aperte { $key } logo antes de o golpe chegar
lesson-thorns = Espinhos machucam. Afaste-se ou pule com { $key }
lesson-finish = Muito bem. Agora finalize com { $key }

pause-combatants = Combatentes
pause-leave = Sair
pause-heading = PAUSA
pause-summary = Em pausa.

practice-heading = SALA DE PRÁTICA
practice-start = Praticar
practice-foe = Inimigo
practice-phase = Fase
practice-attack = Ataque
practice-hero = Herói
practice-difficulty = Dificuldade
practice-hitboxes = Hitboxes
practice-frame-advance = Quadro a quadro
practice-show-me = Mostrar
practice-leave = Sair
practice-select = Escolher
practice-change = Mudar
practice-all-attacks = Todos, à vontade
practice-phase-of = { $phase } de { $phases }
practice-menu = Menu
practice-reset = Zerar
practice-one-frame = Um quadro
practice-frame = QUADRO { $frame }
practice-answer = Uma resposta sem dano a { $attack }
practice-no-answer = Nenhuma resposta sem dano a { $attack } foi achada

meter-unblockable = Indefensável: saia da frente
meter-prompt = Defenda quando o ponteiro cruzar a faixa
meter-last-frame = Guarda Flash, no último quadro
meter-not-ready = A tempo, mas a guarda não estava pronta
meter-to-spare = { $count ->
    [one] Guarda Flash, com { $count } quadro de folga
   *[other] Guarda Flash, com { $count } quadros de folga
}
meter-late = { $count ->
    [one] { $count } quadro de atraso
   *[other] { $count } quadros de atraso
}
meter-early = { $count ->
    [one] { $count } quadro antes
   *[other] { $count } quadros antes
}

joining-bot-joined = Um bot é o jogador 2. F3 o dispensa.
joining-bot-left = O bot saiu.
joining-cannot-seat = O segundo jogador não pôde entrar: { $cause }.
joining-invitation = Jogador 2: Start em outro controle, ou F2. Bot: F3
joining-with-person = Dois jogadores. Para sair: Select ou F2
joining-with-bot = Um bot é o jogador 2. Para dispensar: F3

story-skip = Pular
story-line = { $speaker }: { $line }
credits-end = FIM
credits-summary = Os créditos.
