### Words and signs that many screens share.

# What this language calls itself, in the settings.
language-name = English

## Numbers and lists. Quotation marks keep a space from being trimmed.

thousands-separator = { "," }
decimal-separator = { "." }
list-separator = { ", " }
sentence-separator = { " " }
percent = { $percent }%
# A row of a form, or any name with its value.
labelled = { $label }: { $value }
# A word or a name, read out by itself to a screen reader.
sentence = { $words }.

## How long ago a run was played

ago-now = just now
ago-minutes = { $count ->
    [one] 1 minute ago
   *[other] { $count } minutes ago
}
ago-hours = { $count ->
    [one] 1 hour ago
   *[other] { $count } hours ago
}
ago-days = { $count ->
    [one] 1 day ago
   *[other] { $count } days ago
}
ago-years = { $count ->
    [one] 1 year ago
   *[other] { $count } years ago
}

## Buttons and switches

on = On
off = Off
back = Back
resume = Resume
retry = Retry
settings = Settings
loading = Loading
