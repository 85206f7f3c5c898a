### Model-translated from English. No native speaker has checked it.

stat-hp = PV
stat-hp-about = El daño que se puede sufrir antes de caer.
stat-ap = PA
stat-ap-about = El máximo de PA. Las técnicas los gastan y los ataques normales los dan.
stat-patk = ATQ.F
stat-patk-about = Con lo que atacan casi todas las armas.
stat-pdef = DEF.F
stat-pdef-about = Se resta del daño de los golpes físicos.
stat-matk = ATQ.M
stat-matk-about = Con lo que atacan las armas mágicas, y la base de las curas.
stat-mdef = DEF.M
stat-mdef-about = Se resta del daño de los ataques de magia.
stat-dex = DES
stat-dex-about = Para acertar, su mitad se opone a la AGI del objetivo.
stat-agi = AGI
stat-agi-about = Las décimas de TC ganadas en cada tic del reloj. También ayuda a esquivar.
stat-crit = CRÍT
stat-crit-about = El doble de su raíz cuadrada es la probabilidad de golpe crítico.
stat-luck = SUERTE
stat-luck-about = Suma al daño un porcentaje de hasta un quinto de su valor. Atrae golpes de suerte y aleja los críticos.
stat-combo = COMBO
stat-combo-about = Fija la probabilidad de unirse a un ataque conjunto.
stat-move = MOV
stat-move-about = Las casillas que se pueden andar en un turno.
stat-jump = SALTO
stat-jump-about = Los niveles que se pueden subir o bajar de un paso.
stat-critical-rate = Prob. crítica
stat-critical-rate-about = Se suma a la probabilidad de golpe crítico.
stat-critical-damage = Daño crítico
stat-critical-damage-about = El multiplicador de un golpe crítico.
stat-magical-chance = Prob. mágica
stat-magical-chance-about = La probabilidad de golpe mágico.
stat-lucky-chance = Prob. de suerte
stat-lucky-chance-about = La probabilidad de golpe de suerte, antes de sumar la SUERTE.
stat-perfect-chance = Prob. perfecta
stat-perfect-chance-about = La probabilidad de golpe perfecto.
stat-hit-rate = Precisión
stat-hit-rate-about = Se resta de la probabilidad de esquivar del objetivo.
stat-avoid-rate = Evasión
stat-avoid-rate-about = Se suma a la probabilidad de esquivar.
stat-barrier = Barrera
stat-barrier-about = Cuánto tiempo rebotan los golpes tras recibir uno.
stat-barrier-break = Rompebarrera
stat-barrier-break-about = Los tics extra que cada golpe le quita a una barrera.
stat-shield = Escudo
stat-shield-about = La probabilidad de que el escudo mágico anule un golpe. Tiene un tope.
stat-guts-rate = Agallas
stat-guts-rate-about = La probabilidad de sobrevivir a un golpe mortal con 1 PV.
stat-scare-limit = Tope de Miedo
stat-scare-limit-about = Los golpes suman Miedo. Al llegar aquí, todo golpe recibido es al menos crítico.
stat-starting-ap = PA iniciales
stat-starting-ap-about = La parte de los PA con la que se empieza a luchar.
stat-gain-ap = PA extra
stat-gain-ap-about = PA extra por cada ataque normal que acierta.
stat-auto-ap = Auto-PA
stat-auto-ap-about = Los PA ganados al inicio de cada turno.
stat-ap-cost-rate = Gasto de PA
stat-ap-cost-rate-about = Cambia los PA que cuestan las técnicas. Menos es mejor.
stat-hp-cost-rate = Gasto de PV
stat-hp-cost-rate-about = Cambia los PV que cuestan las técnicas. Menos es mejor.
stat-skill-use-count = Usos de técnica
stat-skill-use-count-about = Usos extra de cada técnica limitada.
stat-charge-time-rate = Tiempo de carga
stat-charge-time-rate-about = Cambia el TC que requiere un turno. Menos es mejor.
stat-cast-time-rate = Tiempo de conjuro
stat-cast-time-rate-about = Cambia el TC que requiere un conjuro. Menos es mejor.
stat-buff-turn = Dur. ventaja
stat-buff-turn-about = Turnos extra para las ventajas que otorga.
stat-debuff-turn = Dur. merma
stat-debuff-turn-about = Turnos extra para las mermas que causa.
stat-poison-damage = Daño de veneno
stat-poison-damage-about = Refuerza el veneno que causa.
stat-poison-turn = Dur. veneno
stat-poison-turn-about = Turnos extra para el veneno que causa.
stat-effect-range = Alcance extra
stat-effect-range-about = Casillas extra de alcance.
stat-effect-scope = Área extra
stat-effect-scope-about = Amplía el área de las técnicas.
stat-effect-height = Altura extra
stat-effect-height-about = Niveles extra de altura que alcanzan las técnicas.
stat-combination-range = Alcance conjunto
stat-combination-range-about = Casillas extra desde las que unirse a un ataque conjunto.
stat-sp = PE

stat-element-assist = Bono de { $element }
stat-element-assist-about = Se suma al modificador de ataque si es el elemento de la unidad.
stat-element-resist = Resist. { $element }
stat-element-resist-about = Se resta del modificador de ataque de las unidades de este elemento, y también del de sus técnicas.
stat-type-attack = Ataque de { $kind }
stat-type-attack-about = Se suma al modificador de ataque de los golpes de este tipo.
stat-type-resist = Resist. { $kind }
stat-type-resist-about = La parte del daño de los golpes de este tipo que se ignora.
stat-type-avoid = Evasión { $kind }
stat-type-avoid-about = Se suma a la probabilidad de esquivar golpes de este tipo.
stat-status-assist = Bono de { $status }
stat-status-assist-about = Se suma a la probabilidad de causar este efecto.
stat-status-resist = Resist. { $status }
stat-status-resist-about = Se resta de la probabilidad de recibir este efecto.

resisted-death-sentence = Condena
resisted-poison = Veneno
resisted-auto-heal = Autocura
resisted-good-sleep = Buen sueño
resisted-auto-ap = Auto-PA
resisted-disable-heal = Sin cura
resisted-blind = Ceguera
resisted-berserk = Frenesí
resisted-rage = Ira
resisted-charm = Encanto
resisted-zombie = Zombi
resisted-petrify = Piedra
resisted-sleep = Sueño
resisted-stun = Desmayo
resisted-paralyzed = Parálisis
resisted-slow = Lentitud
resisted-bind = Atadura
resisted-daze = Mareo
resisted-silence = Silencio
resisted-knockback = Empuje
resisted-buff = Ventaja
resisted-debuff = Merma
resisted-stop = Paro
resisted-quicken = Prisa
resisted-delay = Demora

element-fire = Fuego
element-water = Agua
element-wind = Viento
element-thunder = Trueno
element-light = Luz
element-dark = Oscuridad

attack-type-slash = Corte
attack-type-pierce = Punción
attack-type-strike = Impacto
attack-type-missile = Proyectil
attack-type-magic = Magia
attack-type-jump = Salto
attack-type-reaction = Reacción

damage-kind-physical = Físico
damage-kind-magical = Mágico

gender-female = Femenino
gender-male = Masculino

gear-slot-weapon = Arma
gear-slot-shield = Escudo
gear-slot-armour = Armadura
gear-slot-ring = Anillo
gear-slot-relic = Reliquia

difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

skirmish-size-small = Pequeño
skirmish-size-medium = Mediano
skirmish-size-large = Grande

faculty-control = Control
faculty-turn = Turno
faculty-movement = Movimiento
faculty-attacks = Ataques
faculty-skills = Técnicas
faculty-guard = Guardia
faculty-items = Objetos
faculty-team-attacks = Ataques conjuntos
faculty-reactions = Reacciones
faculty-dodges = Esquivas
faculty-casts = Conjuros

amount-seconds = { $seconds } s
amount-added = +{ $amount }
change-add = { $attribute } { $amount }
change-scale = { $attribute } ×{ $percent }%

passive-gives = Da { $gifts }.
passive-gives-to-some = Da { $gifts }. Solo para unidades de este tipo: { $traits }.
passive-always = { $status } permanente
passive-nothing = No hace nada.

effect-damage = { $power } de daño: { $kinds }
effect-ap-damage = { $power } de daño a PA: { $kinds }
effect-heal-by-matk = Cura un { $percent }% del ATQ.M
effect-heal-by-hp = Cura un { $percent }% de PV
effect-inflict = { $percent }% de causar { $status }
effect-cure = Cura { $statuses }
effect-burn = Quema un { $percent }% de PV
effect-calm = Baja el Miedo en { $amount }

cost-hp = { $amount } PV
cost-ap = { $amount } PA
cost-sp = { $amount } PE

sheet-close = Cerrar
sheet-hint-select = Elegir
sheet-hint-section = Sección
sheet-hint-combatant = Combatiente
sheet-summary = { $unit }: { $name } { $value }

sheet-scare = Miedo
sheet-ct = TC
sheet-level = Nivel
sheet-job = Oficio
sheet-rarity = Rareza
sheet-kind = Tipo
sheet-origin = Origen
sheet-skin = Traje
sheet-gauge = { $now } / { $most }
sheet-job-and-level = { $job } { $level }
sheet-rarity-and-limit-break = { $rarity }, ruptura { $count }

sheet-statuses = Estados y ventajas
sheet-stats = Atributos
sheet-outfit = Equipo y habilidades
sheet-skills = Técnicas
sheet-bonuses = Bonos
sheet-elements = Elementos
sheet-attack-types = Tipos de ataque
sheet-resistances = Resistencia a estados
sheet-assists = Bonos de estado
sheet-unbeaten = Aún por vencer
sheet-unbeaten-about = Vence a { $name } una vez para abrir esta página, aquí y en el bestiario.
sheet-against = Contra { $name }

sheet-tag-pending = en espera
sheet-tag-outclassed = superado
sheet-tag-tactics = solo batallas

sheet-for-good = sin fin
sheet-turn-starts-left = { $count ->
    [one] { $count } inicio de turno
   *[other] { $count } inicios de turno
}
sheet-turns-left = { $count ->
    [one] { $count } turno
   *[other] { $count } turnos
}
sheet-skills-left = { $count ->
    [one] { $count } técnica
   *[other] { $count } técnicas
}
sheet-attacks-left = { $count ->
    [one] { $count } ataque
   *[other] { $count } ataques
}
sheet-wounds-left = { $count ->
    [one] { $count } herida
   *[other] { $count } heridas
}
sheet-fatal-hits-left = { $count ->
    [one] { $count } golpe mortal
   *[other] { $count } golpes mortales
}
sheet-moves-left = { $count ->
    [one] { $count } movimiento
   *[other] { $count } movimientos
}
sheet-clock-ticks-left = { $count ->
    [one] { $count } tic de reloj
   *[other] { $count } tics de reloj
}

sheet-added-attack = Porcentaje extra de ataque
sheet-added-defence = Porcentaje extra de defensa
sheet-share-of-turns = Porcentaje de turnos
sheet-move-becomes = MOV pasa a
sheet-ct-halves = Mitades del TC ganado
sheet-share-of-ap = Porcentaje de PA
sheet-share-of-hp = Porcentaje de PV
sheet-at-least = Al menos
sheet-disables = Impide
sheet-debuff = Una merma.
sheet-buff = Una ventaja.
sheet-starts-next-turn = Empieza el próximo turno.

sheet-plain-hit = Golpe simple
sheet-plain-hit-about = Potencia 100, sin tipo ni elemento propios.
sheet-range = { $least } a { $most }
sheet-stat-of = { $stat } de { $name }
sheet-evasion = Esquiva
sheet-evasion-about = La probabilidad de esquivar un ataque simple de frente.
sheet-critical = Prob. crítica
sheet-critical-about = Cuántos aciertos son golpes críticos, con un { $percent }% de daño.
sheet-magical = Prob. mágica
sheet-magical-about = Cuántos aciertos son golpes mágicos, con un { $percent }% de daño.
sheet-lucky = Prob. de suerte
sheet-lucky-about = Cuántos aciertos son golpes de suerte, con un { $percent }% de daño.
sheet-perfect = Prob. perfecta
sheet-perfect-about = Cuántos aciertos son golpes perfectos, con un { $percent }% de daño.

sheet-step-attack-base = base de ataque
sheet-step-skill-effect = efecto de técnica
sheet-step-skill-damage = daño de técnica
sheet-step-attack-modifier = modif. de ataque
sheet-step-attack = ataque
sheet-step-defence-modifier = modif. de defensa
sheet-step-defence = defensa
sheet-step-power = potencia
sheet-step-type-resist = resist. al tipo
sheet-step-after-resist = tras resistencia
sheet-step-luck = suerte
sheet-step-after-luck = tras suerte
sheet-step-tier-percent = % del grado
sheet-step-damage = daño

sheet-weapon = arma
sheet-gear = equipo
sheet-gear-about = De todo el equipo puesto, solo cuenta la mayor suma a cada atributo.
sheet-talisman = talismán
sheet-passive = pasiva
sheet-passive-about = Dura todo el combate.
sheet-leader-skill = don de líder
sheet-leader-skill-about = Quien lidera se lo da a todo su bando.
sheet-normal-attack = Un ataque normal.
sheet-skill = Una técnica.
sheet-attacks-with = Ataca con { $stat }
sheet-tenths = { $count ->
    [one] { $count } décima
   *[other] { $count } décimas
}
sheet-on-hit = Al acertar: { $effect }
sheet-on-itself = Sobre sí: { $effect }
sheet-uses-left = { $count ->
    [one] queda { $count }
   *[other] quedan { $count }
}

sheet-layer-base = Base
sheet-layer-job-scale = Factor oficio
sheet-layer-base-adds = Sumas base
sheet-layer-base-scales = Factores base
sheet-layer-buff-adds = Sumas ventaja
sheet-layer-buff-scales = Factores ventaja
sheet-layer-fixed = Sustituido por
sheet-no-terms = Nada lo modifica
sheet-held-to-limit = Limitado a su tope
sheet-from-element = Elemento propio
sheet-from-limit-break = Ruptura
sheet-from-phase = Esta fase
sheet-from-hardening = Estados previos
sheet-from-override = Valor fijo
sheet-from-level = Nivel { $level }
sheet-from-job-level = Nv. de oficio { $level }
sheet-from-leader = Líder: { $ability }
sheet-term-outclassed = { $source } (superado)
sheet-term-pending = { $source } (en espera)
sheet-subtotal = = { $amount }
