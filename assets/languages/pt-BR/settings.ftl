### Model-translated from English. No native speaker has checked it.

settings-tab-game = Jogo
settings-tab-comfort = Conforto
settings-tab-keys = Teclas
settings-tab-other-keys = Teclas alt.
settings-tab-gamepad = Controle
settings-tab-shared-keys = Teclas a dois

settings-close = Fechar
settings-whose = Jogador { $player }
settings-hint-select = Escolher
settings-hint-change = Mudar
settings-hint-page = Aba

settings-language = Idioma
settings-language-system = Sistema
settings-speed = Velocidade
settings-flash-guard = Janela da Guarda Flash
settings-damage = Dano sofrido
settings-guard-toggle = Manter a guarda
settings-run-toggle = Manter a corrida
settings-jump-toggle = Sempre pulo máximo
settings-music = Música
settings-effects = Efeitos sonoros
settings-shake = Tremor da tela
settings-flash = Clarões
settings-text = Texto
settings-fullscreen = Tela cheia
settings-ghost = Fantasma do recorde
settings-sharp-scenery = Cenário sempre nítido
settings-rumble = Vibração
settings-layout = Teclado
settings-restore = Restaurar comandos padrão
settings-restore-shared = Restaurar teclas padrão
settings-flash-guard-usual = Padrão
settings-flash-guard-wider = { $count ->
    [one] +{ $count } quadro
   *[other] +{ $count } quadros
}

settings-language-help = Sistema segue o idioma do aparelho. O que faltar num idioma aparece em inglês.
settings-speed-help = Deixa as lutas mais lentas. As regras, a pontuação e o replay não mudam.
settings-flash-guard-help = Mais tempo para a Guarda Flash, a partir da próxima tentativa. Essas partidas têm recordes à parte.
settings-damage-help = Em 0%, nada fere você. Vale a partir da próxima tentativa, e essas partidas têm recordes à parte.
settings-guard-toggle-help = Um toque mantém a guarda até você apertar outra coisa. Toque de novo para a Guarda Flash.
settings-run-toggle-help = Um toque mantém a corrida até você tocar de novo na mesma direção, agachar ou defender.
settings-jump-toggle-help = Com um toque, você pula tão alto quanto segurando.
settings-volume-help = Todo aviso sonoro também aparece na tela.
settings-shake-help = O quanto a câmera treme e aproxima. Em 0, ela só acompanha a luta.
settings-flash-help = A intensidade dos clarões da tela e do chefe.
settings-text-help = Aumenta o texto onde houver espaço.
settings-fullscreen-help = O jogo se ajusta a qualquer tamanho de janela ou tela.
settings-ghost-help = Em cada luta, você corre contra o herói da sua melhor partida.
settings-sharp-scenery-help = Se estiver desligado, uma luta lenta suaviza o cenário para ficar mais rápida.
settings-rumble-help = O controle vibra quando você leva um golpe ou faz uma Guarda Flash.
settings-layout-help = Mantém cada tecla sob o mesmo dedo, com o nome que vem impresso nela.
settings-binding-help = Escolha e aperte a tecla ou o botão que quiser. Os dois conjuntos de teclas sempre funcionam.
settings-shared-key-help = Para quando dois dividem o teclado. Escolha e aperte a tecla que quiser.
settings-restore-shared-help = Restaura as teclas dos dois jogadores.
settings-restore-pad-help = Restaura todos os botões do controle.
settings-restore-keys-help = Restaura os dois conjuntos de teclas.

settings-not-saved = As opções não foram salvas: { $why }.
settings-locked = As opções ficam intactas e não serão salvas: { $why }.
settings-damaged = As opções estavam corrompidas, então foram postas de lado e redefinidas: { $why }.
settings-newer = são de uma versão mais nova
settings-not-text = o arquivo não é de texto
settings-misread = a linha { $line } do arquivo não foi entendida
settings-out-of-range = `{ $name }` é { $value }, mas deve ficar entre { $least } e { $most }

settings-timing = Atraso
settings-timing-help = Mede o atraso da sua tela, dos botões e das caixas de som, e o compensa nas lutas e nas fases.
timing-heading = ATRASO
timing-heading-partner = ATRASO DO JOGADOR 2
timing-delay = { $delay } ms
timing-not-set = Não medido
timing-measure-sight = Medir pela imagem
timing-measure-sight-help = Aperte no ritmo que você vê. Use as teclas, o controle ou a tela com que você joga.
timing-sight = Atraso da imagem
timing-sight-help = A guarda conta como apertada com esta antecedência. O pulo ou o dash que o atraso estragaria, também.
timing-measure-sound = Medir pelo som
timing-measure-sound-help = Aperte no ritmo que você ouve. Use as caixas de som ou os fones com que você joga.
timing-sound = Atraso do som
timing-sound-help = Os avisos soam antes ou depois, para você ouvir cada um quando o vê.
timing-clear = Apagar
timing-clear-help = Esquece o que foi medido. Cada aperto passa a contar quando chega.
timing-watch = Aperte Guarda, ou toque na tela, bem quando cada faísca estiver no anel.
timing-listen = Aperte Guarda, ou toque na tela, a cada batida que ouvir.
timing-stop = Já chega. Pare de apertar para ver o resultado.
timing-found-sight = Seu atraso de imagem é de { $delay } ms. O jogo agora o compensa.
timing-found-sound = Seu atraso de som é de { $delay } ms. O jogo agora o compensa.
timing-too-long = Seu atraso é de { $delay } ms, e o jogo compensa { $most } ms. Sua TV pode ter um modo de jogo mais rápido.
timing-unsteady = Os apertos não seguiram o ritmo, então nada mudou. Aperte uma vez por batida e tente de novo.
timing-no-sound = Não há nada para ouvir. Aumente os efeitos sonoros ou conecte caixas de som.
