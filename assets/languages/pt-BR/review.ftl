### Model-translated from English. No native speaker has checked it.

review-hits = Golpes
review-turns = Turnos
review-damage = Dano
review-best = Recorde
review-hitboxes = Hitboxes
review-danger = Perigo
review-play = Rodar
review-step-back = Recuar
review-step-on = Avançar
review-speed = Veloc.
review-page = Aba
review-take-over = Assumir
review-race = Correr
review-save = Salvar
review-leave = Sair

review-downloaded = Baixado como { $name }
review-saved = Salvo como { $path }
review-cannot-review = Não foi possível analisar: { $cause }.
review-cannot-open = Não foi possível abrir: { $cause }.
review-cannot-save = Não foi possível salvar: { $cause }.
review-not-over = a partida não terminou

review-half-speed = VELOCIDADE 1/2
review-quarter-speed = VELOCIDADE 1/4
review-double-speed = VELOCIDADE ×2
review-other-rules = OUTRAS REGRAS: SEM RECORDE
review-assisted = COM AUXÍLIOS
review-said-other-rules = Jogada com outras regras.

review-taken = SOFRIDO, POR ATAQUE
review-dealt-by-tier = CAUSADO, POR GRAU
review-dealt-by-move = CAUSADO, POR GOLPE
review-poison = Veneno

review-this-run = ESTA VEZ
review-your-best = RECORDE
review-next-best = 2ª MELHOR
review-rank = Rank
review-score = Pontos
review-time = Tempo
review-hp-lost = PV a menos
review-best-combo = Maior combo
review-hits-landed = Acertos
review-flash-guards = Guardas Flash
review-blocks = Bloqueios
review-star = A estrela marca o que foi melhor. A linha branca abaixo mostra os PV do chefe na outra partida.
review-no-rival = Não há outra vitória sua guardada nesta dificuldade para comparar.

review-untouched = SEM DANO
review-no-hits = Nenhum golpe passou.
review-of-player = Jogador { $player }: { $why }
coach-late = { $count ->
    [one] A guarda atrasou { $count } quadro.
   *[other] A guarda atrasou { $count } quadros.
}
coach-early = { $count ->
    [one] A guarda veio { $count } quadro antes.
   *[other] A guarda veio { $count } quadros antes.
}
coach-mashed = Apertar Guarda rápido demais fecha a janela: aperte uma vez só.
coach-faced-away = Você estava de costas: o Bloqueio só segura o que vem de frente.
coach-unguarded = A guarda estava baixa.
coach-unguarded-press = A guarda estava baixa: aperte bem na hora do golpe.
coach-held-in-dash = Segurar Guarda não interrompe o dash: aperte na hora do golpe.
coach-held-in-move = Segurar Guarda não interrompe { $skill }: aperte na hora do golpe.
coach-guard-broken = Sua guarda estava quebrada. A Guarda Flash não gasta a barra.
coach-dashing = O dash não deixou tempo para defender.
coach-dashing-hold-back = O dash não deixou tempo para defender: espere quando o aviso surgir.
coach-busy = Usar { $skill } não deixou tempo para defender.
coach-busy-hold-back = Usar { $skill } não deixou tempo para defender: espere quando o aviso surgir.
coach-restrained = { $status } impediu sua guarda.
coach-restrained-tag-out = { $status } impediu sua guarda: troque de herói para curar.
coach-reeling = Você ainda cambaleava do golpe anterior.
coach-fell = Você caiu. Um dash no ar alonga o pulo.
coach-held-in-place = Indefensável, e { $status } prendeu você no lugar.
coach-cornered = Indefensável, e não se achou saída de onde você estava.
coach-feint = Sinal vazado é finta.
coach-counter = Você atacou uma postura de revide.
coach-grab = Um agarrão.
coach-glowing-ground = Esse chão machuca: saia assim que começar a brilhar.
coach-ground = Esse chão machuca: { $escape }.
coach-unblockable = Indefensável: { $escape }.
coach-jump = pule
coach-dash = escape com o dash
coach-jump-dash = pule e dê um dash
coach-dash-jump = dê um dash e pule
coach-run = afaste-se
coach-vault = pule para outro piso
coach-drop = desça pela plataforma

turn-heading = { $unit }: { $deed }
turn-guard = Guarda
turn-move = Moveu
turn-wait = Passou
turn-no-hits = Ninguém foi atingido.
turn-hit = { $skill } causou { $damage } de dano em { $unit }.
turn-own = Veio no turno da própria unidade, quando não há guarda.
turn-restrained = Um status impediu a guarda.
turn-guard-spent = A guarda só segura um golpe.
turn-front = A Guarda teria bloqueado.
turn-side = Veio pelo flanco: fique de frente e use a Guarda.
turn-back = Veio pelas costas: fique de frente e use a Guarda.
