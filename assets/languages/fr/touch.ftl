### Model-translated from English. No native speaker has checked it.

touch-stick = Stick
touch-jump = Saut
touch-attack = Attaque
touch-guard = Garde
touch-dash = Ruée
touch-skill = Talent
touch-special = Spécial
touch-tag = Relais
touch-pause = Pause
touch-title-hint = Touche pour choisir. En combat, tu auras un stick et des boutons.
touch-editor-open = Commandes tactiles
touch-editor-help = Fais glisser une commande pour la déplacer. Tourne l’écran pour régler l’autre disposition.
touch-editor-summary = Réglage des commandes tactiles : { $control }.
touch-editor-smaller = Réduire
touch-editor-larger = Agrandir
touch-editor-reset = Rétablir
touch-editor-done = Terminé
touch-next-line = Suite
touch-next-hero = Héros suivant
touch-party-order = Ordre d’équipe
touch-coins = Pièces
touch-crystals = Synthécristaux
touch-previous = { $name } : précédent
touch-next = { $name } : suivant
