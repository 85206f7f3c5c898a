### Model-translated from English. No native speaker has checked it.

settings-tab-game = Juego
settings-tab-comfort = Comodidad
settings-tab-keys = Teclas
settings-tab-other-keys = Otras teclas
settings-tab-gamepad = Mando
settings-tab-shared-keys = Teclas a dúo

settings-close = Cerrar
settings-whose = Jugador { $player }
settings-hint-select = Elegir
settings-hint-change = Cambiar
settings-hint-page = Página

settings-language = Idioma
settings-language-system = Sistema
settings-speed = Velocidad
settings-flash-guard = Margen de Guardia Flash
settings-damage = Daño recibido
settings-guard-toggle = Guardia fija
settings-run-toggle = Carrera fija
settings-jump-toggle = Salto siempre máximo
settings-music = Música
settings-effects = Efectos de sonido
settings-shake = Temblor
settings-flash = Destellos
settings-text = Tamaño texto
settings-fullscreen = Pant. completa
settings-ghost = Fantasma de tu récord
settings-sharp-scenery = Escenario siempre nítido
settings-rumble = Vibración
settings-layout = Teclado
settings-restore = Restablecer los controles
settings-restore-shared = Restablecer las teclas
settings-flash-guard-usual = Normal
settings-flash-guard-wider = { $count ->
    [one] +{ $count } cuadro
   *[other] +{ $count } cuadros
}

settings-language-help = Sistema usa el idioma del dispositivo. Lo que falte en un idioma se muestra en inglés.
settings-speed-help = Ralentiza los combates. Las reglas, la puntuación y la repetición no cambian.
settings-flash-guard-help = Más tiempo para la Guardia Flash, desde el próximo intento. Esos intentos tienen sus propios récords.
settings-damage-help = Al 0% nada te daña. Se aplica desde el próximo intento, y esos intentos tienen sus propios récords.
settings-guard-toggle-help = Un toque mantiene la guardia hasta que pulses otra cosa. Otro toque hace una Guardia Flash.
settings-run-toggle-help = Con un toque sigues corriendo hasta que repitas la dirección, te agaches o te cubras.
settings-jump-toggle-help = Con un toque saltas tanto como manteniendo el botón.
settings-volume-help = Todos los avisos se ven, además de oírse.
settings-shake-help = Cuánto tiembla y se acerca la imagen. En 0, solo sigue el combate.
settings-flash-help = La intensidad de los destellos de la imagen y del jefe.
settings-text-help = Agranda el texto allí donde haya sitio.
settings-fullscreen-help = El juego se adapta a cualquier tamaño de ventana o pantalla.
settings-ghost-help = En cada combate compites con el héroe de tu mejor intento.
settings-sharp-scenery-help = Si está desactivado, un combate lento difumina el escenario para ir más rápido.
settings-rumble-help = El mando vibra al recibir un golpe y al hacer una Guardia Flash.
settings-layout-help = Deja cada tecla bajo el mismo dedo y la nombra tal como está impresa.
settings-binding-help = Elige la acción y pulsa la tecla o el botón que quieras. Los dos juegos de teclas funcionan siempre.
settings-shared-key-help = Para cuando dos comparten el teclado. Elige la acción y pulsa la tecla que quieras.
settings-restore-shared-help = Restablece las teclas de ambos jugadores.
settings-restore-pad-help = Restablece todos los botones del mando.
settings-restore-keys-help = Restablece los dos juegos de teclas.

settings-not-saved = Los ajustes no se guardaron: { $why }.
settings-locked = Los ajustes quedan intactos y no se guardarán: { $why }.
settings-damaged = Los ajustes estaban dañados, así que se han apartado y empiezan de cero: { $why }.
settings-newer = son de una versión más reciente
settings-not-text = el archivo no es de texto
settings-misread = no se entiende la línea { $line } del archivo
settings-out-of-range = `{ $name }` vale { $value }, pero debe estar entre { $least } y { $most }

settings-timing = Retardo
settings-timing-help = Mide el retardo de tu pantalla, tus botones y tus altavoces, y lo compensa en combates y niveles.
timing-heading = RETARDO
timing-heading-partner = RETARDO DEL JUGADOR 2
timing-delay = { $delay } ms
timing-not-set = Sin medir
timing-measure-sight = Medir con la vista
timing-measure-sight-help = Pulsa al ritmo que veas. Usa las teclas, el mando o la pantalla con que juegas.
timing-sight = Retardo visual
timing-sight-help = La guardia cuenta como pulsada con este adelanto. También el salto o el impulso que el retardo estropearía.
timing-measure-sound = Medir con el oído
timing-measure-sound-help = Pulsa al ritmo que oigas. Usa los altavoces o los auriculares con que juegas.
timing-sound = Retardo del sonido
timing-sound-help = Los avisos suenan antes o después, para que oigas cada uno al verlo.
timing-clear = Borrar
timing-clear-help = Olvida lo medido. Cada pulsación cuenta entonces cuando llega.
timing-watch = Pulsa Guardia, o toca la pantalla, justo cuando cada chispa esté en el aro.
timing-listen = Pulsa Guardia, o toca la pantalla, con cada golpe que oigas.
timing-stop = Ya basta. Deja de pulsar para ver el resultado.
timing-found-sight = Tu retardo visual es de { $delay } ms. El juego ya lo compensa.
timing-found-sound = Tu retardo de sonido es de { $delay } ms. El juego ya lo compensa.
timing-too-long = Tu retardo es de { $delay } ms y el juego compensa { $most } ms. Quizá tu televisor tenga un modo de juego más rápido.
timing-unsteady = Las pulsaciones no siguieron el ritmo, así que nada ha cambiado. Pulsa una vez por golpe y prueba de nuevo.
timing-no-sound = No se oye nada. Sube los efectos de sonido o conecta unos altavoces.
