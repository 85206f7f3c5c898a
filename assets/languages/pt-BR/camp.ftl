### Model-translated from English. No native speaker has checked it.

camp-page-status = Ficha
camp-page-gear = Equip.
camp-page-talismans = Talismãs
camp-page-bonds = Vínculos
camp-page-upgrades = Melhorias
camp-page-training = Treino
camp-page-titles = Títulos
camp-page-bestiary = Bestiário

camp-close = Fechar
camp-hint-select = Escolher
camp-hint-page = Aba
camp-hint-choose = Aceitar
camp-hint-hero = Herói
camp-name-and-level = { $name }  NV { $level }
camp-summary = { $page }: { $row }.
camp-nothing = Nada aqui
camp-unknown = ? ? ?
camp-every-attribute = Todos os atributos
camp-progress = { $done } / { $all }

camp-title = Título
camp-level = Nível
camp-level-about = Cada nível aumenta todos os atributos que crescem.
camp-ep = XP
camp-ep-about = Pontos de experiência desde o último nível. Pontuações maiores rendem mais.
camp-next = Falta
camp-next-about = O XP que falta para o próximo nível.
camp-sp-about = Pontos Especiais vêm do dano causado e das Guardas Flash. Um Especial gasta todos.
camp-attack = Ataque
camp-defence = Defesa
camp-luck = Sorte
camp-element = Elemento
camp-element-about = Água vence Fogo; Fogo, Vento; Vento, Trovão; e Trovão, Água. Luz e Trevas se vencem entre si.
camp-no-element = Nenhum

camp-note-worn = em uso
camp-note-yours = já tem
camp-note-locked = travado
camp-note-rank = rank { $rank }
camp-note-pick = vaga { $place }
camp-note-now = atual
camp-note-count = ×{ $count }

camp-needs-coins = { $count ->
    [one] Requer { $count } moeda
   *[other] Requer { $count } moedas
}
camp-needs-crystals = { $count ->
    [one] Requer { $count } Cristal de Síntese
   *[other] Requer { $count } Cristais de Síntese
}
camp-buy = { $count ->
    [one] Comprar por { $count } moeda
   *[other] Comprar por { $count } moedas
}
camp-use-crystals = { $count ->
    [one] Usar { $count } Cristal de Síntese
   *[other] Usar { $count } Cristais de Síntese
}
camp-needs-item = Requer { $item }
camp-needs-level = Requer nível { $level }
camp-needs-slot = Requer um espaço, por superação
camp-needs-limit-break = Requer superação { $count }
camp-hold-bond = Levar no coração
camp-let-bond-go = Soltar
camp-at-limit = No limite
camp-take-job = Assumir a classe
camp-present-job = Classe atual
camp-use-one = Usar 1
camp-none-left = Acabou
camp-pick = Escalar na equipe
camp-squad-full = A equipe está cheia
camp-stand-down = Dispensar
camp-wear = Usar
camp-take-off = Tirar
camp-worn = Em uso
camp-not-for-sale = Não está à venda
camp-not-earned = Falta conquistar

camp-highest-level = Nível máximo
camp-highest-job-level = Nível máx. de classe
camp-gear-slots = Espaços equip.
camp-weapon-power = Poder da arma
camp-yes = sim
camp-no = não

camp-bond-unmet = Alguém que você ainda vai conhecer.
camp-bond-special = Especial de Vínculo: { $skill }, com ↑ e Especial.
camp-bond-rank = Rank { $rank } de { $ranks }.
camp-bond-points = { $count ->
    [one] Falta { $count } ponto para o próximo: a vitória rende um, e o Especial, outro.
   *[other] Faltam { $count } pontos para o próximo: a vitória rende um, e o Especial, outro.
}

camp-jobs = Classes
camp-growth = Avanço
camp-squad = Equipe tática
camp-squad-about = Os escalados entram na batalha na ordem da escalação, enquanto houver vaga, e o primeiro lidera. As vagas que sobram são preenchidas sozinhas.
camp-job-level = Nv. classe
camp-job-level-about = Sobe a cada batalha vencida, ou treinando aqui.
camp-evolution-about = Evolução: mais 1 de raridade, o que aumenta o nível e a superação máximos e pode melhorar o dom de líder.
camp-rarity = Raridade { $rarity }.
camp-squad-no-room = Não há esta vaga em: { $battles }.
camp-job-next = O próximo traz { $ability }.
camp-gives-ep = Dá { $count } XP.
camp-limit-break-about = Uma superação. Totais que abrem uma classe: { $jobs }. Totais que abrem um espaço de equipamento: { $slots }.
camp-limit-break = Superação { $count } de { $most }.

camp-monster-unbeaten = Vença uma vez para abrir esta página.
camp-monster-level = Nv { $level }
camp-drops-coins = { $count ->
    [0] Deixa { $count } moedas.
    [one] Deixa { $count } moeda.
   *[other] Deixa { $count } moedas.
}
camp-drops-item = Deixa { $item }.
camp-drops-both = { $count ->
    [one] Deixa { $count } moeda e { $item }.
   *[other] Deixa { $count } moedas e { $item }.
}

camp-deed-win = Derrote { $boss }.
camp-deed-flash-guards = { $count ->
    [one] Faça { $count } Guarda Flash em lutas que vencer.
   *[other] Faça { $count } Guardas Flash em lutas que vencer.
}
camp-deed-reflects = { $count ->
    [one] Reflita { $count } golpe em lutas que vencer.
   *[other] Reflita { $count } golpes em lutas que vencer.
}
camp-deed-perfect-hits = { $count ->
    [one] Acerte { $count } Golpe Perfeito em lutas que vencer.
   *[other] Acerte { $count } Golpes Perfeitos em lutas que vencer.
}
camp-deed-combo = Vença com um Combo de { $count }.
camp-deed-unhurt = Derrote um chefe sem sofrer dano.
camp-deed-rank-s = { $count ->
    [one] Tire S contra { $count } chefe.
   *[other] Tire S contra { $count } chefes.
}
camp-deed-hard = { $count ->
    [one] Derrote { $count } chefe no Difícil.
   *[other] Derrote { $count } chefes no Difícil.
}
camp-deed-bond = Leve um vínculo ao último rank.
camp-deed-rush = Conclua a Maratona de Chefes.
