### Model-translated from English. No native speaker has checked it.

records-heading = RECORDES

records-best = Melhores
records-best-empty = Vença uma luta ou batalha, e sua melhor partida fica guardada aqui.
records-recent = Recentes
records-recent-empty = Suas últimas partidas ficam aqui, com vitória ou derrota.
records-saved = Salvas
records-saved-empty = As partidas que você salva ficam aqui para sempre.
records-opened = Abertas
records-opened-empty = Os arquivos que você abre aparecem aqui. Eles nunca substituem suas partidas.

records-rank = RANK
records-fight = LUTA
records-difficulty = DIFICULDADE
records-notes = NOTAS
records-when = QUANDO
records-time = TEMPO
records-score = PONTOS
records-lost = PERDEU

records-by-bot = do bot { $name }
records-by-another = de outro jogador
records-earlier-rules = regras antigas
records-other-rules = outras regras
records-practice = prática
records-borrowed = corrida, sem recorde
records-continued = continuada
records-two-players = dois jogadores
records-assisted = com auxílios
records-rewound = desfazendo

records-run-won = { $name }, rank { $rank }.
records-run-lost = { $name }, derrota.

records-review = Análise
records-race = Contra o fantasma
records-save = Salvar
records-open = Abrir arquivo
records-delete = Excluir

records-delete-heading = EXCLUIR?
records-delete-about = O replay será excluído para sempre.
records-delete-no = Manter
records-delete-yes = Excluir
records-how-to-open = Solte um replay nesta janela, ou ponha-o em { $folder } para que apareça na lista.
records-cannot-open = Não foi possível abrir: { $cause }.
records-cannot-delete = Não foi possível excluir: { $cause }.
records-unusable = { $file }: { $cause }.
records-not-listed = Não foi possível listar os replays: { $cause }.
records-not-saved = O replay não foi salvo: { $cause }.
records-not-added = Não foi incluído nos arquivos abertos: { $cause }.
