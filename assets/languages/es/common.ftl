### Model-translated from English. No native speaker has checked it.

language-name = Español

thousands-separator = { " " }
decimal-separator = { "," }
list-separator = { ", " }
sentence-separator = { " " }
percent = { $percent }%
labelled = { $label }: { $value }
sentence = { $words }.

ago-now = ahora mismo
ago-minutes = { $count ->
    [one] hace { $count } minuto
   *[other] hace { $count } minutos
}
ago-hours = { $count ->
    [one] hace { $count } hora
   *[other] hace { $count } horas
}
ago-days = { $count ->
    [one] hace { $count } día
   *[other] hace { $count } días
}
ago-years = { $count ->
    [one] hace { $count } año
   *[other] hace { $count } años
}

on = Sí
off = No
back = Atrás
resume = Seguir
retry = Repetir
settings = Ajustes
loading = Cargando
