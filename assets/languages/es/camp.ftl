### Model-translated from English. No native speaker has checked it.

camp-page-status = Estado
camp-page-gear = Equipo
camp-page-talismans = Talismanes
camp-page-bonds = Vínculos
camp-page-upgrades = Mejoras
camp-page-training = Formación
camp-page-titles = Títulos
camp-page-bestiary = Bestiario

camp-close = Cerrar
camp-hint-select = Elegir
camp-hint-page = Página
camp-hint-choose = Aceptar
camp-hint-hero = Héroe
camp-name-and-level = { $name }  NV { $level }
camp-summary = { $page }: { $row }.
camp-nothing = Aquí no hay nada
camp-unknown = ? ? ?
camp-every-attribute = Todos los atributos
camp-progress = { $done } / { $all }

camp-title = Título
camp-level = Nivel
camp-level-about = Cada nivel sube todos los atributos que crecen.
camp-ep = EXP
camp-ep-about = Experiencia desde el último nivel. A más puntuación, más EXP.
camp-next = Falta
camp-next-about = La EXP que falta para el próximo nivel.
camp-sp-about = Los puntos especiales se ganan con daño y Guardias Flash. Un Especial los gasta todos.
camp-attack = Ataque
camp-defence = Defensa
camp-luck = Suerte
camp-element = Elemento
camp-element-about = Agua vence a Fuego; Fuego, a Viento; Viento, a Trueno; Trueno, a Agua. Luz y Oscuridad, entre sí.
camp-no-element = Ninguno

camp-note-worn = en uso
camp-note-yours = tuyo
camp-note-locked = cerrado
camp-note-rank = rango { $rank }
camp-note-pick = puesto { $place }
camp-note-now = actual
camp-note-count = ×{ $count }

camp-needs-coins = { $count ->
    [one] Requiere { $count } moneda
   *[other] Requiere { $count } monedas
}
camp-needs-crystals = { $count ->
    [one] Requiere { $count } sintocristal
   *[other] Requiere { $count } sintocristales
}
camp-buy = { $count ->
    [one] Comprar: { $count } moneda
   *[other] Comprar: { $count } monedas
}
camp-use-crystals = { $count ->
    [one] Usar { $count } sintocristal
   *[other] Usar { $count } sintocristales
}
camp-needs-item = Requiere { $item }
camp-needs-level = Requiere nivel { $level }
camp-needs-slot = Requiere un hueco, por rupturas
camp-needs-limit-break = Requiere ruptura { $count }
camp-hold-bond = Llevar en el corazón
camp-let-bond-go = Soltar
camp-at-limit = Al máximo
camp-take-job = Tomar este oficio
camp-present-job = Oficio actual
camp-use-one = Usar
camp-none-left = No quedan
camp-pick = Llevar a batallas
camp-squad-full = Escuadra completa
camp-stand-down = Retirar
camp-wear = Equipar
camp-take-off = Quitar
camp-worn = En uso
camp-not-for-sale = No se vende
camp-not-earned = Aún por ganar

camp-highest-level = Nivel máximo
camp-highest-job-level = Nivel máx. de oficio
camp-gear-slots = Huecos equipo
camp-weapon-power = Potencia de arma
camp-yes = sí
camp-no = no

camp-bond-unmet = Alguien a quien aún no conoces.
camp-bond-special = Especial de vínculo: { $skill }, con ↑ y Especial.
camp-bond-rank = Rango { $rank } de { $ranks }.
camp-bond-points = { $count ->
    [one] Falta { $count } punto para subir: una victoria da uno, y su Especial, otro.
   *[other] Faltan { $count } puntos para subir: una victoria da uno, y su Especial, otro.
}

camp-jobs = Oficios
camp-growth = Progreso
camp-squad = Escuadra
camp-squad-about = Los elegidos entran en la batalla por orden de elección mientras haya sitio, y el primero lidera. La batalla cubre sola los demás puestos.
camp-job-level = Nv. oficio
camp-job-level-about = Sube con cada batalla ganada o entrenando aquí.
camp-evolution-about = Evolución: un grado más de rareza, que sube el máximo de nivel y de rupturas y puede mejorar el don de líder.
camp-rarity = Rareza { $rarity }.
camp-squad-no-room = Este puesto no cabe en: { $battles }.
camp-job-next = El siguiente da { $ability }.
camp-gives-ep = Da { $count } de EXP.
camp-limit-break-about = Una ruptura de límite. Abren un oficio las rupturas { $jobs }. Abren un hueco de equipo las rupturas { $slots }.
camp-limit-break = Ruptura { $count } de { $most }.

camp-monster-unbeaten = Basta una victoria para abrir esta página.
camp-monster-level = Nv { $level }
camp-drops-coins = { $count ->
    [one] Suelta { $count } moneda.
   *[other] Suelta { $count } monedas.
}
camp-drops-item = Suelta { $item }.
camp-drops-both = { $count ->
    [one] Suelta { $item } y { $count } moneda.
   *[other] Suelta { $item } y { $count } monedas.
}

camp-deed-win = Vence a { $boss }.
camp-deed-flash-guards = { $count ->
    [one] Haz { $count } Guardia Flash en combates que ganes.
   *[other] Haz { $count } Guardias Flash en combates que ganes.
}
camp-deed-reflects = { $count ->
    [one] Refleja { $count } golpe en combates que ganes.
   *[other] Refleja { $count } golpes en combates que ganes.
}
camp-deed-perfect-hits = { $count ->
    [one] Da { $count } golpe perfecto en combates que ganes.
   *[other] Da { $count } golpes perfectos en combates que ganes.
}
camp-deed-combo = Gana con un combo de { $count }.
camp-deed-unhurt = Vence a un jefe sin sufrir daño.
camp-deed-rank-s = { $count ->
    [one] Logra una S.
   *[other] Logra una S contra { $count } jefes.
}
camp-deed-hard = { $count ->
    [one] Vence a un jefe en Difícil.
   *[other] Vence a { $count } jefes en Difícil.
}
camp-deed-bond = Lleva un vínculo a su último rango.
camp-deed-rush = Termina el Maratón de jefes.
