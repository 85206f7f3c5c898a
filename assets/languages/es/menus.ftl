### Model-translated from English. No native speaker has checked it.

title-play = Jugar
title-quick-fight = Combate rápido
title-practice = Sala de práctica
title-skirmish = Escaramuza
title-records = Récords
title-mods = Mods
title-quit = Salir
title-mod = Mod: { $name }
title-player = J{ $number }
title-hint-run = Correr
title-hint-jump = Salto
title-hint-attack = Ataque
title-hint-guard = Guardia
title-hint-dash = Impulso
title-summary = Flashguard.
title-summary-with-mod = Flashguard, con { $name }.

slots-summary = Elige una ranura de guardado.
slots-slot = Ranura { $slot }: { $progress }
slots-backup = Copia { $number }: { $progress }
slots-previous = Antes del último cambio: { $progress }
slots-new-game = nueva partida
slots-just-begun = recién empezada
slots-fights-won = { $count ->
    [one] { $count } victoria
   *[other] { $count } victorias
}
slots-coins = { $count ->
    [0] sin monedas
    [one] { $count } moneda
   *[other] { $count } monedas
}
slots-manage = Borrar o restaurar
slots-heading = PARTIDAS
slots-which = ¿Qué ranura?
slots-nothing = No hay nada que borrar ni partidas anteriores que restaurar.
slots-has-backups = Ha tenido otras partidas, que se pueden restaurar.
slots-erase-about = Al borrarla empieza una partida nueva. De la actual queda una copia, que se puede restaurar.
slots-erase = Borrar ranura { $slot }
slots-erased = Ranura { $slot } borrada.
slots-cannot-erase = No se puede borrar: { $cause }.
slots-restore = Restaurar partida anterior
slots-restore-heading = RESTAURAR
slots-which-backup = ¿Qué partida va a la ranura { $slot }? De la actual quedará una copia.
slots-older = Previas
slots-restored = Ranura { $slot } restaurada.
slots-cannot-restore = No se puede restaurar: { $cause }.
slots-changed-elsewhere = La partida ha cambiado en otra ventana, así que no se hizo nada.

map-title = Inicio
map-camp = Campamento
map-learn = Aprender
map-fight = ¡Combate!
map-battle = ¡Batalla!
map-set-out = Partir
map-go-on = Seguir
map-trial = Reto
map-begin = Empezar

map-tutorial = Tutorial
map-tutorial-about = Bloqueo, Guardia Flash y reflejo
map-rush = Maratón
map-rush-about = Todos los jefes, uno tras otro
map-trial-about = Reto: el mismo equipo para todos
map-battle-about = Táctica: { $goal }
map-secrets = { $count ->
    [one] { $found } de { $count } secreto hallado
   *[other] { $found } de { $count } secretos hallados
}
map-suspended = Suspendida en { $difficulty }
map-no-room = No hay sitio para { $names }
map-or = { $first } ni { $second }
map-best-rank = Mejor rango
map-best-score = Récord
map-best-time = Mejor tiempo
map-best-as-two = Récord a dúo
map-best-assisted = Récord asistido
map-best-rewound = Récord rebobin.
map-level = Nv { $level }
map-hint-choose = Elegir
map-hint-go = Ir
map-hint-order = Orden del grupo
map-summary = { $place }: mejor rango, { $rank }.
map-summary-not-won = { $place }: aún sin ganar.

prize-found-before = Ya encontrado
prize-crystals = { $count ->
    [one] { $count } sintocristal
   *[other] { $count } sintocristales
}
prize-talisman = Talismán: { $name }
prize-second-talisman = { $count ->
    [one] Ya tenías { $name }: { $count } moneda
   *[other] Ya tenías { $name }: { $count } monedas
}
prize-bond = Nuevo vínculo: { $name }
prize-deeper-bond = Crece el vínculo con { $name }

bonds-met = { $count ->
    [one] Nuevo vínculo: { $names }. En el campamento, cada héroe puede llevar un vínculo en el corazón.
   *[other] Nuevos vínculos: { $names }. En el campamento, cada héroe puede llevar un vínculo en el corazón.
}
bonds-and = { $first } y { $second }

menus-no-files-here = Las repeticiones y los mods se abren en el inicio, en Récords o en Mods.
menus-cannot-play = No se puede jugar: { $cause }.

question-rush-heading = ¿DEJAR EL MARATÓN?
question-rush = { $count ->
    [one] Así termina el Maratón de jefes, en el que has ganado { $count } combate.
   *[other] Así termina el Maratón de jefes, en el que has ganado { $count } combates.
}
question-rush-stay = Seguir jugando
question-rush-start-over = Reiniciar
question-rush-leave = Salir
question-retry-heading = ¿REINTENTAR?
question-retry = Has llegado a un control. ¿Desde dónde quieres empezar?
question-retry-stay = Seguir jugando
question-retry-checkpoint = Desde el control
question-retry-start = Desde el principio
question-unsaved-heading = SIN GUARDAR
question-unsaved-replay = Hay una repetición sin guardar.
question-unsaved = El juego seguirá intentándolo mientras esté abierto.
question-unsaved-stay = Seguir
question-unsaved-quit = Salir y perderlo
question-resume-heading = ERROR AL REANUDAR
question-resume = No se puede retomar esta batalla donde se dejó: { $cause }.
question-resume-keep = Conservar
question-resume-anew = Empezar de cero

mods-heading = MODS
mods-help = Un mod es un archivo zip. Añade uno o suéltalo aquí. Cada uno tiene sus partidas.
mods-add-heading = AÑADIR MOD
mods-add-help = Estos son los zips más recientes de Descargas, el escritorio y la carpeta de trabajo.
mods-no-zips = Pon el zip del mod en Descargas o en el escritorio, o suéltalo en esta ventana.
mods-choose = Elegir
mods-add = Añadir mod
mods-remove = Quitar
mods-game = Flashguard
mods-none = sin mods
mods-author = de { $author }
mods-folder = en { $folder }
mods-in-use = EN USO
mods-summary = { $name } { $beside }.
mods-summary-in-use = En uso.
mods-added = Se ha añadido { $name }. Elígelo para jugar.
mods-updated = Actualizado a { $name }.
mods-remove-heading = ¿QUITARLO?
mods-remove-about = Se quitará { $name }. Sus partidas se conservan, por si lo vuelves a añadir.
mods-remove-no = Conservar
mods-remove-yes = Quitar
mods-cannot-list = No se pueden listar los mods: { $cause }.
mods-cannot-add = No se puede añadir el mod: { $cause }.
mods-cannot-switch = No se puede activar: { $cause }.
mods-cannot-remove = No se puede quitar: { $cause }.
mods-reloaded = Recargado.
mods-not-resumed = El mod `{ $id }` se ha desactivado: { $cause }.
mods-switched-off = El mod se ha desactivado: { $cause }.
mods-unsaved = Hay progreso sin guardar, y se perdería al cambiar.
mods-cannot-remember = No se puede recordar la elección: { $cause }.
