### Model-translated from English. No native speaker has checked it.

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
question-unsaved-heading = NÃO SALVO
question-unsaved-replay = Um replay não foi salvo.
question-unsaved = O jogo continua tentando enquanto estiver aberto.
question-unsaved-stay = Ficar
question-unsaved-quit = Sair e perder
question-resume-heading = FALHA AO RETOMAR
question-resume = Não é possível retomar esta batalha de onde parou: { $cause }.
question-resume-keep = Manter
question-resume-anew = Recomeçar

mods-reloaded = Recarregado.
mods-not-resumed = O mod `{ $id }` foi desativado: { $cause }.
mods-switched-off = O mod foi desativado: { $cause }.
mods-unsaved = Há progresso ainda não salvo, que se perderia com a troca.
mods-cannot-remember = Não foi possível guardar a escolha: { $cause }.
