### Model-translated from English. No native speaker has checked it.

page-loading = Cargando…
page-needs-script = Flashguard necesita JavaScript.
page-cannot-start = Flashguard no puede iniciarse: { $reason }
page-no-webgl = este navegador no tiene WebGL o lo tiene desactivado
page-not-fetched = no se pudo descargar { $file }
page-damaged = la descarga está dañada
page-stale = la página y el juego son de versiones distintas

page-crashed = Flashguard ha fallado. Recarga la página para volver a empezar.
page-graphics-lost = El navegador ha retirado los gráficos. El juego esperará a que vuelvan.
page-reload = Recargar

page-sound-locked = Para oír el sonido, pulsa una tecla, haz clic o toca una vez. A este navegador no le sirven los botones del mando.
page-unknown-pad = Este navegador no conoce la distribución del mando. Si un botón no corresponde, cámbialo en los ajustes.
page-mods-not-kept = El almacenamiento del navegador está bloqueado o lleno, así que este cambio en tus mods solo durará hasta que cierres la página.

page-mod-not-opened = No se puede abrir el mod: { $why }.
page-mod-unreachable = su servidor no responde o no deja que otros sitios lo lean
page-mod-slow = su servidor tardó demasiado
page-mod-refused = el servidor respondió { $status }

page-slot-list = Ranura de guardado
page-slot = Ranura { $slot }
page-export = Exportar
page-import = Importar
page-saves-key = { $key }: usar estos botones
page-saves-leave = Esc o B: volver al juego
page-not-exported = No se exportó: { $why }.
page-not-imported = No se importó: { $why }.
page-import-needs-key = Este navegador no abre archivos con el mando. Pulsa Intro, haz clic o toca.
page-imported = La ranura { $slot } ahora contiene { $file }.
page-slot-in-use = La ranura { $slot } está en uso. ¿Sustituirla por { $file }? De la partida actual quedará una copia.
page-replace = Sustituir
page-cancel = Cancelar
