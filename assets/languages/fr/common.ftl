### Model-translated from English. No native speaker has checked it.

language-name = Français
thousands-separator = { " " }
decimal-separator = { "," }
list-separator = { ", " }
sentence-separator = { " " }
percent = { $percent } %
labelled = { $label } : { $value }
sentence = { $words }.
ago-now = à l’instant
ago-minutes = { $count ->
    [one] il y a { $count } minute
   *[other] il y a { $count } minutes
}
ago-hours = { $count ->
    [one] il y a { $count } heure
   *[other] il y a { $count } heures
}
ago-days = { $count ->
    [one] il y a { $count } jour
   *[other] il y a { $count } jours
}
ago-years = { $count ->
    [one] il y a { $count } an
   *[other] il y a { $count } ans
}
on = Oui
off = Non
back = Retour
resume = Reprendre
retry = Rejouer
settings = Options
loading = Chargement
