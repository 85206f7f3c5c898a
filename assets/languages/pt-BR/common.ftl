### Model-translated from English. No native speaker has checked it.

language-name = Português (Brasil)

thousands-separator = { "." }
decimal-separator = { "," }
list-separator = { ", " }
sentence-separator = { " " }
percent = { $percent }%
labelled = { $label }: { $value }
sentence = { $words }.

ago-now = agora
ago-minutes = { $count ->
    [one] há { $count } minuto
   *[other] há { $count } minutos
}
ago-hours = { $count ->
    [one] há { $count } hora
   *[other] há { $count } horas
}
ago-days = { $count ->
    [one] há { $count } dia
   *[other] há { $count } dias
}
ago-years = { $count ->
    [one] há { $count } ano
   *[other] há { $count } anos
}

on = Sim
off = Não
back = Voltar
resume = Retomar
retry = Repetir
settings = Opções
loading = Carregando
