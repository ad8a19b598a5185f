# /server check

command-server-check = Prueba todo lo que las partidas necesitan en este canal
check-title = {""}**Comprobación de este canal**
check-sample = Esto es una prueba. Desaparecerá en un momento.
check-thread-name = Prueba de Container
check-post = Un mensaje con botones
check-edit = Actualizar un mensaje
check-picture = Una imagen
check-long = Un mensaje muy largo
check-rich = Una pantalla con botones junto a sus líneas
check-thread = Un hilo para cada partida
check-dm = Un mensaje directo para ti
check-in-thread = Una partida abierta aquí se queda en este hilo. Haz la comprobación en un canal para probar también los hilos.
check-lacks = No tengo { $needs }. Permíteselo a mi rol en Editar canal → Permisos.
check-forbidden = Discord no lo permite aquí. Mira si el hilo está bloqueado o si el canal me niega algún permiso.
check-private-thread = No estoy en este hilo privado. Mencióname aquí para añadirme.
check-dms-closed = Tienes cerrados los mensajes directos. Se puede jugar sin ellos; para recibirlos, permítelos en los ajustes de privacidad de este servidor.
check-rejected = Discord lo ha rechazado (`{ $why }`). Revisa las reglas de AutoMod y los límites de subida del servidor, o enséñale esto a quien me aloja.
check-transient = Discord está saturado o no ha respondido. Inténtalo de nuevo en un minuto.
check-left-over = No he podido retirar todas mis pruebas. Puedes borrar lo que quede.
check-passed = Todo funciona. Abre una partida con `/game new`.
check-failed = Corrige lo marcado con ❌ y vuelve a usar `/server check`.
check-too-often = Acabas de hacer varias comprobaciones. Podrás hacer otra { $when }.
check-history = Permiso para abrir un hilo desde un mensaje
