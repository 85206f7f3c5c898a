### Model-translated from English. No native speaker has checked it.

trouble-art = no se pueden dibujar los gráficos: { $detail }
trouble-no-ghost = solo un combate entero en tiempo real tiene fantasma
trouble-cannot-resume = no se puede reanudar la batalla suspendida: { $cause }

trouble-battle-damaged = sus reglas están dañadas
trouble-battle-unplayable = sus reglas no se pueden usar: { $detail }
trouble-battle-command = la orden { $number } de { $total } ya no está permitida
trouble-newer = es de una versión más reciente

trouble-read = no se puede leer { $path }: { $detail }
trouble-write = no se puede escribir { $path }: { $detail }
trouble-make-folder = no se puede crear { $path }: { $detail }
trouble-remove = no se puede eliminar { $path }: { $detail }
trouble-disk-full = el disco está lleno
trouble-no-home = no hay carpeta personal; define FLASHGUARD_HOME
trouble-browser-storage = el almacenamiento del navegador está bloqueado o lleno
trouble-too-many-set-aside = hay demasiadas copias dañadas apartadas
trouble-file-gone = el archivo ya no existe
trouble-name-taken = hay demasiados archivos llamados { $file }

trouble-slot-not-saved = El progreso de la ranura { $slot } no se guardó: { $cause }
trouble-slot-locked = La ranura { $slot } queda intacta y no se guardará en ella: { $cause }
trouble-slot-damaged = La ranura { $slot } está dañada ({ $cause }). Se ha apartado como { $file }
trouble-slot-rescued = La ranura { $slot } está dañada ({ $cause }). Se ha apartado como { $file } y se usa la copia anterior
trouble-slot-untouched = la ranura { $slot } queda intacta: { $cause }
trouble-slot-empty = la ranura { $slot } está vacía
trouble-no-slot = no existe la ranura { $slot }
trouble-no-backup-number = no quedan números para otra copia

trouble-not-a-save = no es una partida de Flashguard
trouble-save-empty = el archivo está vacío
trouble-save-cut-short = el archivo está incompleto
trouble-save-garbled = parte de la partida está corrupta
trouble-save-unreadable = no se puede leer parte de la partida: { $detail }
trouble-save-newer = es de una versión más reciente; actualiza el juego para abrir el archivo
trouble-save-too-large = la partida ocupa más de { $megabytes } MB
trouble-save-version-0 = no existe la versión 0

trouble-not-a-replay = no es una repetición de Flashguard
trouble-replay-newer = la repetición es de una versión más reciente ({ $version }); actualiza el juego para abrirla
trouble-replay-format-version = versión de formato { $version }
trouble-replay-rules-version = versión de reglas { $version }
trouble-replay-damaged = la repetición está dañada: { $cause }
trouble-replay-cut-short = está incompleta
trouble-replay-corrupt = está incompleta o corrupta
trouble-replay-too-large = descomprimida ocupa más de { $megabytes } MB
trouble-replay-too-long = dura más de { $most } tics
trouble-replay-too-many-commands = tiene más de { $most } órdenes
trouble-replay-format-0 = no existe la versión de formato 0
trouble-replay-rules-0 = no existe la versión de reglas 0
trouble-replay-button = pulsa un botón que no existe
trouble-replay-diverged = la repetición no coincide con sus entradas: { $cause }
trouble-replay-inputs-run-on = el combate termina antes que ellas
trouble-replay-inputs-stop = terminan antes que el combate
trouble-replay-commands-stop = terminan antes que la batalla
trouble-replay-command = la orden { $number } no es válida
trouble-replay-checksums = las sumas de control difieren
trouble-replay-checksums-from = las sumas de control difieren desde el segundo { $second }
trouble-replay-checksums-spare = le sobran sumas de control
trouble-replay-results = los resultados difieren
trouble-replay-timelines = las cronologías difieren

trouble-mod-gone = ya no está
trouble-mod-unfinished = la última vez, el juego no terminó de iniciarse con él
trouble-mod-named = el juego se inició con `--data`
trouble-mod-mistake = uno de sus archivos tiene un error: { $detail }
trouble-mod-too-much = tiene más de { $files } archivos o de { $megabytes } MB de contenido
trouble-not-a-zip = no es un archivo zip
trouble-zip-too-large = ocupa más de { $megabytes } MB
trouble-zip-damaged = el zip está dañado o es de un tipo que el juego no puede leer ({ $cause })
trouble-zip-overlap = sus archivos se superponen
trouble-zip-size = un archivo no tiene el tamaño declarado
trouble-zip-outside = `{ $file }` apunta fuera del mod
trouble-zip-link = `{ $file }` es un enlace, y un mod no puede tener ninguno
trouble-zip-password = `{ $file }` requiere contraseña
trouble-zip-file-too-large = `{ $file }` ocupa más de { $megabytes } MB al descomprimirse
trouble-zip-twice = `{ $file }` aparece dos veces
trouble-zip-no-content = no contiene `assets` ni `levels`; comprime la carpeta en la que están
trouble-zip-several = contiene varios mods; comprime cada uno por separado
trouble-zip-compression = usa una compresión poco común; vuelve a comprimirlo con Deflate

trouble-not-text = no es texto UTF-8; guárdalo como UTF-8
trouble-manifest = no está bien escrito: { $detail }
trouble-manifest-id = el id de un mod tiene de 1 a { $most } letras, cifras, guiones y guiones bajos
trouble-manifest-name = el nombre de un mod es una línea de hasta { $most } caracteres
trouble-manifest-author = el autor de un mod es una línea de hasta { $most } caracteres
trouble-manifest-version = la versión de un mod es una línea de hasta { $most } caracteres
