### Model-translated from English. No native speaker has checked it.

trouble-art = não foi possível desenhar a arte: { $detail }
