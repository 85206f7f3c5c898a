### Model-translated from English. No native speaker has checked it.

page-loading = Carregando…
page-needs-script = Flashguard precisa de JavaScript.
page-cannot-start = Não foi possível iniciar Flashguard: { $reason }
page-no-webgl = este navegador não tem WebGL, ou ele está desativado
page-not-fetched = não foi possível baixar { $file }
page-damaged = o download está corrompido
page-stale = a página e o jogo são de versões diferentes

page-crashed = Flashguard travou. Atualize a página para recomeçar.
page-graphics-lost = O navegador suspendeu os gráficos. O jogo espera até que eles voltem.
page-reload = Atualizar

page-sound-locked = Para ter som, aperte uma tecla, clique ou toque uma vez. Neste navegador, os botões do controle não contam.
page-unknown-pad = Este navegador não conhece o layout do controle. Se algum botão estiver errado, mude-o nas opções.
page-mods-not-kept = O armazenamento do navegador está bloqueado ou cheio, então esta mudança nos mods só vale até a página ser fechada.

page-mod-not-opened = Não foi possível abrir o mod: { $why }.
page-mod-unreachable = o servidor está inacessível ou não permite a leitura por outros sites
page-mod-slow = o servidor demorou demais
page-mod-refused = o servidor respondeu { $status }

page-slot-list = Espaço de save
page-slot = Espaço { $slot }
page-export = Exportar
page-import = Importar
page-saves-key = { $key }: usar estes botões
page-saves-leave = Esc ou B: voltar ao jogo
page-not-exported = Não exportado: { $why }.
page-not-imported = Não importado: { $why }.
page-import-needs-key = Este navegador não abre arquivos pelo controle. Aperte Enter, clique ou toque.
page-imported = O espaço { $slot } agora contém { $file }.
page-slot-in-use = O espaço { $slot } está em uso. Substituir por { $file }? O conteúdo atual fica guardado como backup.
page-replace = Substituir
page-cancel = Cancelar
