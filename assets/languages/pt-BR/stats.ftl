### Model-translated from English. No native speaker has checked it.

stat-hp = PV
stat-hp-about = O máximo de dano que se aguenta antes de cair.
stat-ap = PA
stat-ap-about = O máximo de PA acumulados. Técnicas os gastam, e ataques normais os rendem.
stat-patk = ATQ.F
stat-patk-about = A base do ataque da maioria das armas.
stat-pdef = DEF.F
stat-pdef-about = É subtraída do dano de golpes físicos.
stat-matk = ATQ.M
stat-matk-about = A base do ataque das armas mágicas, e também das curas.
stat-mdef = DEF.M
stat-mdef-about = É subtraída do dano de golpes mágicos.
stat-dex = DES
stat-dex-about = Para acertar, metade dela é comparada à AGI do alvo.
stat-agi = AGI
stat-agi-about = Os décimos de TC ganhos a cada tique do relógio. Também ajuda a esquivar.
stat-crit = CRÍT
stat-crit-about = O dobro da sua raiz quadrada é a chance de Golpe Crítico.
stat-luck = SORTE
stat-luck-about = Soma ao dano até um quinto do seu valor, em %. Atrai Golpes Sortudos e afasta os Críticos.
stat-combo = COMBO
stat-combo-about = Define a chance de entrar num Ataque Conjunto.
stat-move = MOV
stat-move-about = Quantas casas dá para andar num turno.
stat-jump = PULO
stat-jump-about = Quantos níveis dá para subir ou descer num passo.
stat-critical-rate = Taxa Crítica
stat-critical-rate-about = Soma-se à chance de Golpe Crítico.
stat-critical-damage = Dano Crítico
stat-critical-damage-about = O multiplicador de um Golpe Crítico.
stat-magical-chance = Chance Mágica
stat-magical-chance-about = A chance de Golpe Mágico.
stat-lucky-chance = Chance Sortuda
stat-lucky-chance-about = A chance de Golpe Sortudo, antes de somar a SORTE.
stat-perfect-chance = Chance Perfeita
stat-perfect-chance-about = A chance de Golpe Perfeito.
stat-hit-rate = Precisão
stat-hit-rate-about = É subtraída da chance de esquiva do alvo.
stat-avoid-rate = Esquiva
stat-avoid-rate-about = Soma-se à chance de esquivar.
stat-barrier = Barreira
stat-barrier-about = Por quanto tempo os golpes resvalam após um acerto.
stat-barrier-break = Quebra-Barreira
stat-barrier-break-about = Os tiques a mais que cada golpe tira de uma barreira.
stat-shield = Escudo
stat-shield-about = A chance de o escudo mágico anular um golpe. Tem um limite.
stat-guts-rate = Garra
stat-guts-rate-about = A chance de sobreviver a um golpe fatal com 1 PV.
stat-scare-limit = Limite de Medo
stat-scare-limit-about = Golpes dão Medo. Neste valor, todo golpe sofrido é no mínimo Crítico.
stat-starting-ap = PA Iniciais
stat-starting-ap-about = A parcela de PA com que a luta começa.
stat-gain-ap = Ganho PA
stat-gain-ap-about = PA a mais por ataque normal que acerta.
stat-auto-ap = Auto-PA
stat-auto-ap-about = PA ganhos no início de cada turno.
stat-ap-cost-rate = Custo em PA
stat-ap-cost-rate-about = Altera o custo das técnicas em PA. Menos é melhor.
stat-hp-cost-rate = Custo em PV
stat-hp-cost-rate-about = Altera o custo das técnicas em PV. Menos é melhor.
stat-skill-use-count = Usos de Técnica
stat-skill-use-count-about = Usos a mais de cada técnica limitada.
stat-charge-time-rate = Tempo de Carga
stat-charge-time-rate-about = Altera o TC que um turno exige. Menos é melhor.
stat-cast-time-rate = Tempo de Conjuração
stat-cast-time-rate-about = Altera o TC que uma conjuração exige. Menos é melhor.
stat-buff-turn = Turnos Buff
stat-buff-turn-about = Turnos a mais para os buffs que lança.
stat-debuff-turn = Turnos Debuff
stat-debuff-turn-about = Turnos a mais para os debuffs que lança.
stat-poison-damage = Dano de Veneno
stat-poison-damage-about = Fortalece o veneno que causa.
stat-poison-turn = Turnos Veneno
stat-poison-turn-about = Turnos a mais para o veneno que causa.
stat-effect-range = Alcance Extra
stat-effect-range-about = Casas a mais de alcance.
stat-effect-scope = Área Extra
stat-effect-scope-about = Amplia a área das técnicas.
stat-effect-height = Altura Extra
stat-effect-height-about = Níveis de altura a mais que as técnicas alcançam.
stat-combination-range = Alcance Conjunto
stat-combination-range-about = Casas a mais de distância para entrar num Ataque Conjunto.
stat-sp = PE

stat-element-assist = Bônus de { $element }
stat-element-assist-about = Soma-se ao modificador de ataque, se este for o elemento da unidade.
stat-element-resist = Resist. a { $element }
stat-element-resist-about = É subtraída do modificador de ataque de unidades deste elemento, e de novo nas técnicas dele.
stat-type-attack = Ataque de { $kind }
stat-type-attack-about = Soma-se ao modificador de ataque dos golpes deste tipo.
stat-type-resist = Resist. a { $kind }
stat-type-resist-about = A parcela ignorada do dano de golpes deste tipo.
stat-type-avoid = Esquiva: { $kind }
stat-type-avoid-about = Soma-se à chance de esquivar de golpes deste tipo.
stat-status-assist = Bônus de { $status }
stat-status-assist-about = Soma-se à chance de causar o efeito.
stat-status-resist = Resist. a { $status }
stat-status-resist-about = É subtraída da chance de receber o efeito.

resisted-death-sentence = Sentença de Morte
resisted-poison = Veneno
resisted-auto-heal = Autocura
resisted-good-sleep = Sono Bom
resisted-auto-ap = Auto-PA
resisted-disable-heal = Sem Cura
resisted-blind = Cegueira
resisted-berserk = Frenesi
resisted-rage = Raiva
resisted-charm = Encanto
resisted-zombie = Zumbi
resisted-petrify = Pedra
resisted-sleep = Sono
resisted-stun = Tontura
resisted-paralyzed = Paralisia
resisted-slow = Lentidão
resisted-bind = Laço
resisted-daze = Torpor
resisted-silence = Silêncio
resisted-knockback = Empurrão
resisted-buff = Buff
resisted-debuff = Debuff
resisted-stop = Parada
resisted-quicken = Pressa
resisted-delay = Atraso

element-fire = Fogo
element-water = Água
element-wind = Vento
element-thunder = Trovão
element-light = Luz
element-dark = Trevas

attack-type-slash = Corte
attack-type-pierce = Estocada
attack-type-strike = Impacto
attack-type-missile = Projétil
attack-type-magic = Magia
attack-type-jump = Salto
attack-type-reaction = Reação

damage-kind-physical = Físico
damage-kind-magical = Mágico

gender-female = Feminino
gender-male = Masculino

gear-slot-weapon = Arma
gear-slot-shield = Escudo
gear-slot-armour = Armadura
gear-slot-ring = Anel
gear-slot-relic = Relíquia

difficulty-easy = Fácil
difficulty-normal = Normal
difficulty-hard = Difícil

skirmish-size-small = Pequeno
skirmish-size-medium = Médio
skirmish-size-large = Grande

faculty-control = Controle
faculty-turn = Turno
faculty-movement = Movimento
faculty-attacks = Ataques
faculty-skills = Técnicas
faculty-guard = Guarda
faculty-items = Itens
faculty-team-attacks = Ataques Conjuntos
faculty-reactions = Reações
faculty-dodges = Esquivas
faculty-casts = Magias

amount-seconds = { $seconds } s
amount-added = +{ $amount }
change-add = { $attribute } { $amount }
change-scale = { $attribute } ×{ $percent }%

passive-gives = Concede { $gifts }.
passive-gives-to-some = Concede { $gifts }. Só para unidades deste tipo: { $traits }.
passive-always = { $status } permanente
passive-nothing = Não faz nada.

effect-damage = { $power } de dano: { $kinds }
effect-ap-damage = { $power } de dano em PA: { $kinds }
effect-heal-by-matk = Cura { $percent }% do ATQ.M
effect-heal-by-hp = Cura { $percent }% dos PV
effect-inflict = { $percent }% de chance de { $status }
effect-cure = Cura { $statuses }
effect-burn = Queima { $percent }% dos PV
effect-calm = Reduz o Medo em { $amount }

cost-hp = { $amount } PV
cost-ap = { $amount } PA
cost-sp = { $amount } PE

sheet-close = Fechar
sheet-hint-select = Escolher
sheet-hint-section = Seção
sheet-hint-combatant = Combatente
sheet-summary = { $unit }: { $name } { $value }

sheet-scare = Medo
sheet-ct = TC
sheet-level = Nível
sheet-job = Classe
sheet-rarity = Raridade
sheet-kind = Tipo
sheet-origin = Origem
sheet-skin = Traje
sheet-gauge = { $now } / { $most }
sheet-job-and-level = { $job } { $level }
sheet-rarity-and-limit-break = { $rarity }, superação { $count }

sheet-statuses = Status e buffs
sheet-stats = Atributos
sheet-outfit = Itens e habilidades
sheet-skills = Técnicas
sheet-bonuses = Bônus
sheet-elements = Elementos
sheet-attack-types = Tipos de ataque
sheet-resistances = Resistências a status
sheet-assists = Bônus de status
sheet-unbeaten = Falta derrotar
sheet-unbeaten-about = Derrote { $name } uma vez para abrir esta página, aqui e no bestiário.
sheet-against = Contra { $name }

sheet-tag-pending = pendente
sheet-tag-outclassed = superado
sheet-tag-tactics = só em batalhas

sheet-for-good = permanente
sheet-turn-starts-left = { $count ->
    [one] { $count } início de turno
   *[other] { $count } inícios de turno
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
    [one] { $count } ferimento
   *[other] { $count } ferimentos
}
sheet-fatal-hits-left = { $count ->
    [one] { $count } golpe fatal
   *[other] { $count } golpes fatais
}
sheet-moves-left = { $count ->
    [one] { $count } movimento
   *[other] { $count } movimentos
}
sheet-clock-ticks-left = { $count ->
    [one] { $count } tique
   *[other] { $count } tiques
}

sheet-added-attack = % somada ao ataque
sheet-added-defence = % somada à defesa
sheet-share-of-turns = % dos turnos
sheet-move-becomes = MOV passa a
sheet-ct-halves = Metades do ganho de TC
sheet-share-of-ap = % dos PA
sheet-share-of-hp = % dos PV
sheet-at-least = No mínimo
sheet-disables = Impede
sheet-debuff = Um debuff.
sheet-buff = Um buff.
sheet-starts-next-turn = Começa no próximo turno.

sheet-plain-hit = Golpe simples
sheet-plain-hit-about = Poder 100, sem tipo nem elemento próprio.
sheet-range = { $least } a { $most }
sheet-stat-of = { $stat } de { $name }
sheet-evasion = Evasão
sheet-evasion-about = A chance de esquivar de um ataque simples de frente.
sheet-critical = Chance de Crítico
sheet-critical-about = Com que frequência um acerto é Crítico, com { $percent }% de dano.
sheet-magical = Chance de Mágico
sheet-magical-about = Com que frequência um acerto é Mágico, com { $percent }% de dano.
sheet-lucky = Chance de Sortudo
sheet-lucky-about = Com que frequência um acerto é Sortudo, com { $percent }% de dano.
sheet-perfect = Chance de Perfeito
sheet-perfect-about = Com que frequência um acerto é Perfeito, com { $percent }% de dano.

sheet-step-attack-base = base de ataque
sheet-step-skill-effect = efeito da técnica
sheet-step-skill-damage = dano da técnica
sheet-step-attack-modifier = modif. de ataque
sheet-step-attack = ataque
sheet-step-defence-modifier = modif. de defesa
sheet-step-defence = defesa
sheet-step-power = poder
sheet-step-type-resist = resist. ao tipo
sheet-step-after-resist = após a resist.
sheet-step-luck = sorte
sheet-step-after-luck = após a sorte
sheet-step-tier-percent = % do grau
sheet-step-damage = dano

sheet-weapon = arma
sheet-gear = equip.
sheet-gear-about = De todos os itens equipados, só vale a maior soma a cada atributo.
sheet-talisman = talismã
sheet-passive = passiva
sheet-passive-about = Dura a luta inteira.
sheet-leader-skill = dom de líder
sheet-leader-skill-about = Quem lidera o concede a todo o grupo.
sheet-normal-attack = Um ataque normal.
sheet-skill = Uma técnica.
sheet-attacks-with = Ataca com { $stat }
sheet-tenths = { $count ->
    [one] { $count } décimo
   *[other] { $count } décimos
}
sheet-on-hit = Ao acertar: { $effect }
sheet-on-itself = Em si: { $effect }
sheet-uses-left = { $count ->
    [0] restam { $count }
    [one] resta { $count }
   *[other] restam { $count }
}

sheet-layer-base = Base
sheet-layer-job-scale = Fator classe
sheet-layer-base-adds = Somas base
sheet-layer-base-scales = Fatores base
sheet-layer-buff-adds = Somas buff
sheet-layer-buff-scales = Fatores buff
sheet-layer-fixed = Trocado por
sheet-no-terms = Nada influi aqui
sheet-held-to-limit = Preso ao limite
sheet-from-element = Seu elemento
sheet-from-limit-break = Superação
sheet-from-phase = Esta fase
sheet-from-hardening = Status anteriores
sheet-from-override = Valor fixo
sheet-from-level = Nível { $level }
sheet-from-job-level = Classe nv. { $level }
sheet-from-leader = Líder: { $ability }
sheet-term-outclassed = { $source } (superado)
sheet-term-pending = { $source } (pendente)
sheet-subtotal = = { $amount }
