### Model-translated from English. No native speaker has checked it.

battle-aim-rout = Derrote os inimigos
battle-aim-leader = Derrote { $name }
battle-aim-survive = Sobreviva até o tique { $clock }
battle-aim-protect = Proteja { $name }
battle-aim-reach = Vá a uma bandeira
battle-skirmish-name = Escaramuça { $code }

battle-refused-over = A batalha acabou
battle-refused-has-moved = Já se moveu
battle-refused-has-acted = Já agiu
battle-refused-out-of-reach = Não dá para chegar lá
battle-refused-unknown = Não tem essa técnica
battle-refused-out-of-range = Fora de alcance
battle-refused-no-target = Não há alvo ali
battle-refused-disabled = Um status impede isso
battle-refused-no-uses = Usos esgotados
battle-refused-hp = Faltam PV
battle-refused-ap = Faltam PA
battle-refused-sp = Faltam PE

battle-muster-not-a-start = Essa não é uma casa inicial
battle-muster-full = Equipe cheia: substitua alguém
battle-muster-nobody = Alguém tem que ir
battle-muster-unplaced = Posicione a unidade antes
battle-muster-prompt = Monte e posicione a equipe
battle-muster-begin = Iniciar
battle-muster-look = Ver o campo
battle-muster-place = Escolha a casa de { $name }
battle-muster-count = EQUIPE { $count } DE { $most }
battle-muster-lead = Líder
battle-muster-leave-out = Dispensar
battle-muster-leads = lidera
battle-muster-goes = vai
battle-muster-stays = fica
battle-muster-summary = { $prompt }: { $detail }.
battle-muster-unit-leads = { $name } lidera
battle-muster-unit-goes = { $name } vai
battle-muster-unit-stays = { $name } fica
battle-muster-unit-on = { $tile } { $name }

battle-order-move = Mover
battle-order-attack = Atacar
battle-order-skill = Técnica
battle-order-guard = Guarda
battle-order-wait = Passar
battle-order-undo = Anular
battle-choose-facing = Escolha a direção

battle-tool-danger = Perigo
battle-tool-turn = Girar
battle-tool-zoom = Zoom
battle-tool-inspect = Examinar
battle-tool-menu = Menu
battle-tool-rewind = Desfazer
battle-tool-auto = Auto
battle-tool-fast = Veloz

battle-popup-no-turn = SEM TURNO
battle-popup-guard = GUARDA
battle-popup-cast-lost = MAGIA FALHOU
battle-popup-team-attack = ATAQUE CONJUNTO
battle-popup-reaction = REAÇÃO
battle-popup-weak-point = PONTO FRACO
battle-popup-miss = ERROU
battle-popup-block = BLOQUEIO
battle-popup-shield = ESCUDO
battle-popup-reinforcement = REFORÇO

battle-arrives = AOS { $clock }
battle-now = VEZ
battle-clock = RELÓGIO { $clock }
battle-clock-limit = / { $limit }
battle-terrain = { $terrain }, altura { $height }
battle-slow-terrain = { $terrain }, altura { $height }, custa { $cost }
battle-move-and-jump = Mov { $tiles } Pulo { $levels }

battle-skill-left = ×{ $count }
battle-skill-self = Em si
battle-skill-range = Alcance { $tiles }
battle-skill-area = área { $size }
battle-skill-line = linha de { $size }
battle-skill-wide = largura { $size }
battle-skill-time = { $count ->
    [one] leva { $count } tique
   *[other] leva { $count } tiques
}

battle-tiny-chance = menos de 0,1%
battle-kills = Mata
battle-kills-on-a-hit = Mata se acertar
battle-blocked = BLOQUEADO
battle-weak-point = Ponto fraco!
battle-from-side = Pelo flanco
battle-from-behind = Pelas costas
battle-nobody-there = Ainda não há ninguém ali
battle-forecast = Previsão
battle-may-kill = Pode matar: { $chance }
battle-may-kill-critical = Pode matar com Golpe Crítico: { $chance }
battle-may-kill-magical = Pode matar com Golpe Mágico: { $chance }
battle-may-kill-lucky = Pode matar com Golpe Sortudo: { $chance }
battle-may-kill-perfect = Pode matar com Golpe Perfeito: { $chance }
battle-counter-kills = O revide mataria: { $chance }
battle-counter-may-kill = O revide pode matar: { $chance }
battle-range = { $least }-{ $most }
battle-ap-lost = { $amount } PA
battle-hit-chance = Acerto { $percent }%
battle-shield-chance = Escudo { $chance }
battle-named-chance = { $name } { $chance }
battle-counter-harm = { $name } { $chance }: tira { $amount } de { $hp } PV
battle-helpers = Ataque Conjunto ×{ $count }
battle-other-targets = { $count ->
    [one] mais { $count } alvo
   *[other] mais { $count } alvos
}
battle-hp-of = PV de { $name }

battle-menace-blocked = bloqueado
battle-menace-harmless = sem dano
battle-menace-safe = Casa segura
battle-menace-deadly = Pode cair aqui
battle-menace-none = Fora de alcance no próximo turno
battle-menace-count = { $count ->
    [one] Ao alcance de { $count } inimigo
   *[other] Ao alcance de { $count } inimigos
}
battle-menace-cast = { $skill }, a caminho
battle-menace-kills = { $harm }, mata { $chance }
battle-menace-total = Até { $total } de { $hp } PV, fora os Críticos

battle-status-going-on = A batalha continua.
battle-status-choose = { $name }: escolha.
battle-status-move = { $name }: mover para { $tile }.
battle-status-use = { $name }: { $skill } em { $tile }.
battle-status-north = { $name }: virar para o norte.
battle-status-east = { $name }: virar para o leste.
battle-status-south = { $name }: virar para o sul.
battle-status-west = { $name }: virar para o oeste.

battle-paused = PAUSA
battle-paused-summary = Em pausa.
battle-suspend = Suspender
battle-restart = Reiniciar
battle-give-up = Desistir
battle-are-you-sure = TEM CERTEZA?
battle-keep-playing = Seguir jogando
battle-leave-unsaved = Sair sem salvar
battle-will-be-lost = Todo o progresso desta batalha será perdido.
battle-outdated = Esta batalha continuou em outra janela e, por isso, não é mais salva por esta.

skirmish-heading = ESCARAMUÇA
skirmish-share = Compartilhe o código: porte, dificuldade e semente
skirmish-size = Porte
skirmish-difficulty = Dificuldade
skirmish-play = Jogar
skirmish-another = Outra semente
skirmish-type = Digitar semente
skirmish-erase = Apagar
skirmish-no-record = Você ainda não venceu uma deste tipo
skirmish-record = { $count ->
    [0] Seu recorde neste tipo: { $rank }, { $count } pontos, em { $code }
    [one] Seu recorde neste tipo: { $rank }, { $count } ponto, em { $code }
   *[other] Seu recorde neste tipo: { $rank }, { $count } pontos, em { $code }
}
skirmish-sides = { $names } contra { $count }
skirmish-unmade = Não é possível jogar esta escaramuça: { $problem }
skirmish-key = Tecla { $digit }.
