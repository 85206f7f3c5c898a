### Model-translated from English. No native speaker has checked it.

title-play = Jogar
title-quick-fight = Luta rápida
title-practice = Sala de prática
title-skirmish = Escaramuça
title-records = Recordes
title-mods = Mods
title-quit = Sair
title-mod = Mod: { $name }
title-player = J{ $number }
title-hint-run = Correr
title-hint-jump = Pulo
title-hint-attack = Ataque
title-hint-guard = Guarda
title-hint-dash = Dash
title-summary = Flashguard.
title-summary-with-mod = Flashguard, com { $name }.

slots-summary = Escolha um espaço de save.
slots-slot = Espaço { $slot }: { $progress }
slots-backup = Backup { $number }: { $progress }
slots-previous = Antes da última mudança: { $progress }
slots-new-game = novo jogo
slots-just-begun = no começo
slots-fights-won = { $count ->
    [0] { $count } vitórias
    [one] { $count } vitória
   *[other] { $count } vitórias
}
slots-coins = { $count ->
    [0] sem moedas
    [one] { $count } moeda
   *[other] { $count } moedas
}
slots-manage = Apagar ou restaurar
slots-heading = SAVES
slots-which = Qual espaço?
slots-nothing = Não há nada para apagar, nem save anterior para restaurar.
slots-has-backups = Ele já teve outros saves, que podem ser restaurados.
slots-erase-about = Apagá-lo inicia um novo jogo. O save fica guardado como backup e pode ser restaurado.
slots-erase = Apagar espaço { $slot }
slots-erased = O espaço { $slot } foi apagado.
slots-cannot-erase = Não foi possível apagar: { $cause }.
slots-restore = Restaurar um save anterior
slots-restore-heading = RESTAURAR
slots-which-backup = Qual save vai para o espaço { $slot }? O conteúdo atual fica guardado como backup.
slots-older = Antigos
slots-restored = O espaço { $slot } foi restaurado.
slots-cannot-restore = Não foi possível restaurar: { $cause }.
slots-changed-elsewhere = O save mudou em outra janela, então nada foi feito.

map-title = Início
map-camp = Tenda
map-learn = Treinar
map-fight = Lutar!
map-battle = Batalha!
map-set-out = Partir
map-go-on = Seguir
map-trial = Prova
map-begin = Iniciar

map-tutorial = Tutorial
map-tutorial-about = Bloqueio, Guarda Flash e reflexão
map-rush = Maratona
map-rush-about = Todos os chefes, um após o outro
map-trial-about = Prova: o mesmo equipamento para todos
map-battle-about = Tática: { $goal }
map-secrets = { $count ->
    [one] { $found } de { $count } segredo achado
   *[other] { $found } de { $count } segredos achados
}
map-suspended = Suspensa no { $difficulty }
map-no-room = Não há vaga aqui para { $names }
map-or = { $first } ou { $second }
map-best-rank = Melhor rank
map-best-score = Recorde
map-best-time = Melhor tempo
map-best-as-two = Recorde a dois
map-best-assisted = Rec. com auxílio
map-best-rewound = Rec. desfazendo
map-level = Nv { $level }
map-hint-choose = Escolher
map-hint-go = Ir
map-hint-order = Ordem do grupo
map-summary = { $place }: melhor rank { $rank }.
map-summary-not-won = { $place }: ainda sem vitória.

prize-found-before = Já encontrado
prize-crystals = { $count ->
    [one] { $count } Cristal de Síntese
   *[other] { $count } Cristais de Síntese
}
prize-talisman = Talismã: { $name }
prize-second-talisman = { $count ->
    [one] { $name } em dobro: { $count } moeda
   *[other] { $name } em dobro: { $count } moedas
}
prize-bond = Novo vínculo: { $name }
prize-deeper-bond = Vínculo mais forte com { $name }

bonds-met = { $count ->
    [one] Novo vínculo: { $names }. Na tenda, cada herói pode levar um vínculo no coração.
   *[other] Novos vínculos: { $names }. Na tenda, cada herói pode levar um vínculo no coração.
}
bonds-and = { $first } e { $second }

menus-no-files-here = Replays e mods podem ser abertos na tela inicial, nos recordes ou na lista de mods.
menus-cannot-play = Não é possível jogar: { $cause }.

question-rush-heading = ENCERRAR MARATONA?
question-rush = { $count ->
    [0] Isso encerra a Maratona de Chefes, em que você venceu { $count } lutas.
    [one] Isso encerra a Maratona de Chefes, em que você venceu { $count } luta.
   *[other] Isso encerra a Maratona de Chefes, em que você venceu { $count } lutas.
}
question-rush-stay = Seguir jogando
question-rush-start-over = Recomeçar
question-rush-leave = Sair
question-retry-heading = TENTAR DE NOVO?
question-retry = Você chegou a um checkpoint. De onde quer recomeçar?
question-retry-stay = Seguir jogando
question-retry-checkpoint = Do checkpoint
question-retry-start = Do início
question-unsaved-heading = NÃO SALVO
question-unsaved-replay = Um replay não foi salvo.
question-unsaved = O jogo continua tentando enquanto estiver aberto.
question-unsaved-stay = Ficar
question-unsaved-quit = Sair e perder
question-resume-heading = FALHA AO RETOMAR
question-resume = Não é possível retomar esta batalha de onde parou: { $cause }.
question-resume-keep = Manter
question-resume-anew = Recomeçar

mods-heading = MODS
mods-help = Um mod é um arquivo zip. Adicione um ou solte-o aqui. Cada um tem seus saves.
mods-add-heading = NOVO MOD
mods-add-help = Estes são os zips mais novos em Downloads, na área de trabalho e na pasta atual.
mods-no-zips = Ponha o zip do mod em Downloads ou na área de trabalho, ou solte-o nesta janela.
mods-choose = Escolher
mods-add = Adicionar
mods-remove = Remover
mods-game = Flashguard
mods-none = sem mod
mods-author = de { $author }
mods-folder = em { $folder }
mods-in-use = EM USO
mods-summary = { $name } { $beside }.
mods-summary-in-use = Em uso.
mods-added = O mod { $name } foi adicionado. Escolha-o para jogar.
mods-updated = Atualizado para { $name }.
mods-remove-heading = REMOVER?
mods-remove-about = O mod { $name } será removido. Os saves ficam guardados, caso você o adicione de novo.
mods-remove-no = Manter
mods-remove-yes = Remover
mods-cannot-list = Não foi possível listar os mods: { $cause }.
mods-cannot-add = Não foi possível adicionar o mod: { $cause }.
mods-cannot-switch = Não foi possível trocar de mod: { $cause }.
mods-cannot-remove = Não foi possível remover: { $cause }.
mods-reloaded = Recarregado.
mods-not-resumed = O mod `{ $id }` foi desativado: { $cause }.
mods-switched-off = O mod foi desativado: { $cause }.
mods-unsaved = Há progresso ainda não salvo, que se perderia com a troca.
mods-cannot-remember = Não foi possível guardar a escolha: { $cause }.
