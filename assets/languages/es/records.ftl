### Model-translated from English. No native speaker has checked it.

records-heading = RÉCORDS

records-best = Mejores
records-best-empty = Gana un combate o una batalla y tu mejor intento se guardará aquí.
records-recent = Últimos
records-recent-empty = Aquí quedan tus últimos intentos, ganes o pierdas.
records-saved = Guardados
records-saved-empty = Los intentos que guardes quedan aquí para siempre.
records-opened = Abiertos
records-opened-empty = Aquí aparecen los archivos que abras. Nunca sustituyen a tus intentos.

records-rank = RANGO
records-fight = COMBATE
records-difficulty = DIFICULTAD
records-notes = NOTAS
records-when = FECHA
records-time = TIEMPO
records-score = PUNTOS
records-lost = K.O.

records-by-bot = del bot { $name }
records-by-another = de otra persona
records-earlier-rules = reglas antiguas
records-other-rules = otras reglas
records-practice = práctica
records-borrowed = carrera, sin récord
records-continued = continuado
records-two-players = dos jugadores
records-assisted = con ayudas
records-rewound = rebobinado

records-run-won = { $name }, rango { $rank }.
records-run-lost = { $name }, derrota.

records-review = Revisar
records-race = Retar al fantasma
records-save = Guardar
records-open = Abrir archivo
records-delete = Borrar

records-delete-heading = ¿BORRARLA?
records-delete-about = La repetición se borrará para siempre.
records-delete-no = Conservar
records-delete-yes = Borrar
records-how-to-open = Suelta una repetición en esta ventana, o ponla en { $folder } para verla en la lista.
records-cannot-open = No se puede abrir: { $cause }.
records-cannot-delete = No se puede borrar: { $cause }.
records-unusable = { $file }: { $cause }.
records-not-listed = No se pueden listar las repeticiones: { $cause }.
records-not-saved = La repetición no se guardó: { $cause }.
records-not-added = No se añadió a los archivos abiertos: { $cause }.
