### Model-translated from English. No native speaker has checked it.

review-hits = Golpes
review-turns = Turnos
review-damage = Daño
review-best = Mejor
review-hitboxes = Hitboxes
review-danger = Peligro
review-play = Ver
review-step-back = Paso atrás
review-step-on = Avanzar
review-speed = Ritmo
review-page = Página
review-take-over = Jugar aquí
review-race = Retar
review-save = Guardar
review-leave = Salir

review-downloaded = Descargada como { $name }
review-saved = Guardada como { $path }
review-cannot-review = No se puede revisar: { $cause }.
review-cannot-open = No se puede abrir: { $cause }.
review-cannot-save = No se puede guardar: { $cause }.
review-not-over = no ha terminado

review-half-speed = VELOCIDAD ×1/2
review-quarter-speed = VELOCIDAD ×1/4
review-double-speed = VELOCIDAD ×2
review-other-rules = OTRAS REGLAS: SIN RÉCORD
review-assisted = CON AYUDAS
review-said-other-rules = Se jugó con otras reglas.

review-taken = SUFRIDO, POR ATAQUE
review-dealt-by-tier = CAUSADO, POR GRADO
review-dealt-by-move = CAUSADO, POR ATAQUE
review-poison = Veneno

review-this-run = ESTA VEZ
review-your-best = TU RÉCORD
review-next-best = 2.º MEJOR
review-rank = Rango
review-score = Puntos
review-time = Tiempo
review-hp-lost = PV perdidos
review-best-combo = Mejor combo
review-hits-landed = Golpes dados
review-flash-guards = Guardias Flash
review-blocks = Bloqueos
review-star = Una estrella marca lo que superaste. La línea blanca de abajo son los PV del jefe en aquel intento.
review-no-rival = No tienes otra victoria guardada en esta dificultad con la que comparar.

review-untouched = SIN RASGUÑOS
review-no-hits = No te alcanzó ni un golpe.
review-of-player = Jugador { $player }: { $why }
coach-late = { $count ->
    [one] Te cubriste { $count } cuadro tarde.
   *[other] Te cubriste { $count } cuadros tarde.
}
coach-early = { $count ->
    [one] Te cubriste { $count } cuadro antes de tiempo.
   *[other] Te cubriste { $count } cuadros antes de tiempo.
}
coach-mashed = Pulsaste Guardia muy seguido, y eso anula el margen: pulsa una sola vez.
coach-faced-away = Mirabas a otro lado: un bloqueo solo detiene lo que viene de frente.
coach-unguarded = No te cubriste.
coach-unguarded-press = No te cubriste: pulsa Guardia justo al llegar el golpe.
coach-held-in-dash = Mantener Guardia no corta el impulso: púlsala al llegar el golpe.
coach-held-in-move = Mantener Guardia no corta { $skill }: púlsala al llegar el golpe.
coach-guard-broken = Tenías la guardia rota. Una Guardia Flash no gasta la barra.
coach-dashing = El impulso no te dejó tiempo de cubrirte.
coach-dashing-hold-back = El impulso no te dejó tiempo de cubrirte: contente al ver el aviso.
coach-busy = Usar { $skill } no te dejó tiempo de cubrirte.
coach-busy-hold-back = Usar { $skill } no te dejó tiempo de cubrirte: contente al ver el aviso.
coach-restrained = El estado { $status } te impidió cubrirte.
coach-restrained-tag-out = El estado { $status } te impidió cubrirte: un relevo lo cura.
coach-reeling = Aún te tambaleabas por el golpe anterior.
coach-fell = Te caíste. Un impulso en el aire alarga el salto.
coach-held-in-place = Imbloqueable, y el estado { $status } te impedía moverte.
coach-cornered = Imbloqueable, y no se halló salida desde donde estabas.
coach-feint = Una señal hueca es una finta.
coach-counter = Golpeaste una postura de contraataque.
coach-grab = Un agarre.
coach-glowing-ground = Ese suelo hace daño: sal en cuanto empiece a brillar.
coach-ground = Ese suelo hace daño: { $escape }.
coach-unblockable = Imbloqueable: { $escape }.
coach-jump = sáltalo
coach-dash = huye con un impulso
coach-jump-dash = salta y luego impúlsate
coach-dash-jump = impúlsate y luego salta
coach-run = aléjate
coach-vault = salta a otro sitio
coach-drop = déjate caer por la plataforma

turn-heading = { $unit }: { $deed }
turn-guard = Guardia
turn-move = Mover
turn-wait = Esperar
turn-no-hits = Nadie recibió golpes.
turn-hit = { $skill }: { $damage } de daño a { $unit }.
turn-own = Llegó en el turno de esa unidad, cuando no hay guardia.
turn-restrained = Un estado le impidió cubrirse.
turn-guard-spent = La guardia solo detiene un golpe.
turn-front = La Guardia lo habría bloqueado.
turn-side = Llegó de lado: ponte de frente y usa Guardia.
turn-back = Llegó por la espalda: ponte de frente y usa Guardia.
