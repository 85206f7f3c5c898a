### Model-translated from English. No native speaker has checked it.

trouble-art = não foi possível desenhar a arte: { $detail }
trouble-no-ghost = só uma luta inteira em tempo real tem fantasma
trouble-cannot-resume = não é possível retomar a batalha suspensa: { $cause }

trouble-battle-damaged = as regras dela estão corrompidas
trouble-battle-unplayable = as regras dela não podem ser usadas: { $detail }
trouble-battle-command = o comando { $number } de { $total } não é mais permitido
trouble-newer = é de uma versão mais nova

trouble-read = não foi possível ler { $path }: { $detail }
trouble-write = não foi possível gravar { $path }: { $detail }
trouble-make-folder = não foi possível criar { $path }: { $detail }
trouble-remove = não foi possível remover { $path }: { $detail }
trouble-disk-full = o disco está cheio
trouble-no-home = não há pasta pessoal; defina FLASHGUARD_HOME
trouble-browser-storage = o armazenamento do navegador está bloqueado ou cheio
trouble-too-many-set-aside = há cópias corrompidas demais postas de lado
trouble-file-gone = o arquivo sumiu
trouble-name-taken = há arquivos demais com o nome { $file }

trouble-slot-not-saved = O progresso do espaço { $slot } não foi salvo: { $cause }
trouble-slot-locked = O espaço { $slot } fica intacto e nada será salvo nele: { $cause }
trouble-slot-damaged = O espaço { $slot } está corrompido ({ $cause }). Ele foi posto de lado como { $file }
trouble-slot-rescued = O espaço { $slot } está corrompido ({ $cause }). Ele foi posto de lado como { $file }, e a cópia anterior está em uso
trouble-slot-untouched = o espaço { $slot } fica intacto: { $cause }
trouble-slot-empty = o espaço { $slot } está vazio
trouble-no-slot = não existe o espaço { $slot }
trouble-no-backup-number = não sobrou número para um backup

trouble-not-a-save = não é um save de Flashguard
trouble-save-empty = o arquivo está vazio
trouble-save-cut-short = está incompleto
trouble-save-garbled = parte do save está embaralhada
trouble-save-unreadable = parte do save não pode ser lida: { $detail }
trouble-save-newer = é de uma versão mais nova; atualize o jogo para abri-lo
trouble-save-too-large = o save tem mais de { $megabytes } MB
trouble-save-version-0 = não existe a versão 0

trouble-not-a-replay = isto não é um replay de Flashguard
trouble-replay-newer = o replay foi feito por uma versão mais nova ({ $version }); atualize o jogo para abri-lo
trouble-replay-format-version = versão { $version } do formato
trouble-replay-rules-version = versão { $version } das regras
trouble-replay-damaged = o replay está corrompido: { $cause }
trouble-replay-cut-short = está incompleto
trouble-replay-corrupt = está incompleto ou danificado
trouble-replay-too-large = descompactado, passa de { $megabytes } MB
trouble-replay-too-long = tem mais de { $most } tiques
trouble-replay-too-many-commands = tem mais de { $most } comandos
trouble-replay-format-0 = não existe a versão 0 do formato
trouble-replay-rules-0 = não existe a versão 0 das regras
trouble-replay-button = ele aperta um botão que não existe
trouble-replay-diverged = o replay não bate com os comandos gravados: { $cause }
trouble-replay-inputs-run-on = a luta termina antes deles
trouble-replay-inputs-stop = eles terminam antes da luta
trouble-replay-commands-stop = eles terminam antes da batalha
trouble-replay-command = o comando { $number } não é válido
trouble-replay-checksums = os checksums diferem
trouble-replay-checksums-from = os checksums diferem a partir do segundo { $second }
trouble-replay-checksums-spare = há checksums sobrando
trouble-replay-results = os resultados diferem
trouble-replay-timelines = as linhas do tempo diferem

trouble-mod-gone = ele não está mais lá
trouble-mod-unfinished = da última vez, o jogo não terminou de iniciar com ele
trouble-mod-named = o jogo foi iniciado com `--data`
trouble-mod-mistake = um dos arquivos dele tem um erro: { $detail }
trouble-mod-too-much = ele tem mais de { $files } arquivos, ou de { $megabytes } MB de conteúdo
trouble-not-a-zip = não é um arquivo zip
trouble-zip-too-large = tem mais de { $megabytes } MB
trouble-zip-damaged = o zip está corrompido, ou é de um tipo que o jogo não lê ({ $cause })
trouble-zip-overlap = os arquivos se sobrepõem
trouble-zip-size = um arquivo não tem o tamanho declarado
trouble-zip-outside = `{ $file }` aponta para fora do mod
trouble-zip-link = `{ $file }` é um link, e mods não podem ter links
trouble-zip-password = `{ $file }` exige senha
trouble-zip-file-too-large = `{ $file }`, descompactado, passa de { $megabytes } MB
trouble-zip-twice = `{ $file }` aparece duas vezes
trouble-zip-no-content = não contém `assets` nem `levels`; compacte a pasta em que estão
trouble-zip-several = contém vários mods; compacte cada um à parte
trouble-zip-compression = usa uma compressão incomum; compacte de novo com Deflate

trouble-not-text = isto não é texto em UTF-8; salve como UTF-8
trouble-manifest = não está escrito corretamente: { $detail }
trouble-manifest-id = o id de um mod tem de 1 a { $most } letras, dígitos, hifens e sublinhados
trouble-manifest-name = o nome de um mod é uma linha de até { $most } caracteres
trouble-manifest-author = o autor de um mod é uma linha de até { $most } caracteres
trouble-manifest-version = a versão de um mod é uma linha de até { $most } caracteres
