<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es">
<context><name>About</name>
<message><source>About</source><translation>Información</translation></message>
<message><source>Background</source><translation>Historia</translation></message>
<message><source>Place</source><translation>Lugar</translation></message>
<message><source>They know nothing after this day</source><translation>No sabe nada después de este día</translation></message>
<message><source>Who they are to you</source><translation>Quién es para ti</translation></message>
</context>
<context><name>Actions</name>
<message><source>About you and them</source><translation>Sobre tu relación</translation></message>
<message><source>Actions</source><translation>Acciones</translation></message>
<message><source>Bring back from the archive</source><translation>Sacar de los archivados</translation></message>
<message><source>Likeness check</source><translation>Prueba de parecido</translation></message>
<message><source>My profile</source><translation>Mi perfil</translation></message>
<message><source>Say a last goodbye</source><translation>Decir un último adiós</translation></message>
</context>
<context><name>AllFactsSheet</name>
<message><source>Add a fact</source><translation>Añadir un dato</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Nothing found.</source><translation>No se encontró nada.</translation></message>
<message><source>Search</source><translation>Buscar</translation></message>
<message><source>Search the facts</source><translation>Buscar en los datos</translation></message>
<message><source>What they remember</source><translation>Lo que recuerda</translation></message>
</context>
<context><name>AnalysisSection</name>
<message><source>Analysis</source><translation>Análisis</translation></message>
<message><source>Hide the charts</source><translation>Ocultar los gráficos</translation></message>
<message><source>Save as a report…</source><translation>Guardar como informe…</translation></message>
<message><source>Show the charts</source><translation>Mostrar los gráficos</translation></message>
</context>
<context><name>AnalysisView</name>
<message><source>Analysis</source><translation>Análisis</translation></message>
<message><source>Click a chart to go to its messages, and again for the next.</source><translation>Haz clic en un gráfico para ir a sus mensajes, y otra vez para ver el siguiente.</translation></message>
<message><source>Reading the messages…</source><translation>Leyendo los mensajes…</translation></message>
</context>
<context><name>AppearancePage</name>
<message><source>A passcode locks your chats.</source><translation>Un código de acceso protege tus chats.</translation></message>
<message><source>As the system</source><translation>Como el sistema</translation></message>
<message><source>Day</source><translation>Día</translation></message>
<message><source>Desktop notifications</source><translation>Notificaciones de escritorio</translation></message>
<message><source>Language</source><translation>Idioma</translation></message>
<message><source>Night</source><translation>Noche</translation></message>
<message><source>Passcode…</source><translation>Código de acceso…</translation></message>
<message><source>Show the name and text in them</source><translation>Mostrar en ellas el nombre y el texto</translation></message>
<message><source>Text size</source><translation>Tamaño del texto</translation></message>
<message><source>The translations were made by a language model.</source><translation>Las traducciones las hizo un modelo de lenguaje.</translation></message>
<message><source>Theme</source><translation>Tema</translation></message>
<message><source>There is no passcode.</source><translation>No hay código de acceso.</translation></message>
</context>
<context><name>Attacher</name>
<message><source>Add more of the real chat</source><translation>Añadir más del chat real</translation></message>
<message><source>Choose files to send</source><translation>Elige archivos para enviar</translation></message>
<message><source>Choose photos to send</source><translation>Elige fotos para enviar</translation></message>
<message><source>File…</source><translation>Archivo…</translation></message>
<message><source>Photos</source><translation>Fotos</translation></message>
<message><source>Photo…</source><translation>Foto…</translation></message>
<message><source>Record a voice message</source><translation>Grabar un mensaje de voz</translation></message>
</context>
<context><name>Avatar</name>
<message><source>Adult</source><translation>Adulta</translation></message>
<message><source>Afro</source><translation>Afro</translation></message>
<message><source>Age</source><translation>Edad</translation></message>
<message><source>Anger</source><translation>Enojo</translation></message>
<message><source>Auburn</source><translation>Caoba</translation></message>
<message><source>Background</source><translation>Fondo</translation></message>
<message><source>Bald</source><translation>Sin pelo</translation></message>
<message><source>Beanie</source><translation>Gorro</translation></message>
<message><source>Beard</source><translation>Barba</translation></message>
<message><source>Black</source><translation>Negro</translation></message>
<message><source>Blond</source><translation>Rubio</translation></message>
<message><source>Blue</source><translation>Azul</translation></message>
<message><source>Bob</source><translation>Media melena</translation></message>
<message><source>Braids</source><translation>Trenzas</translation></message>
<message><source>Brown</source><translation>Marrón</translation></message>
<message><source>Bun</source><translation>Moño</translation></message>
<message><source>Clothes</source><translation>Color de la ropa</translation></message>
<message><source>Cropped</source><translation>Rapado</translation></message>
<message><source>Curly</source><translation>Rizado</translation></message>
<message><source>Dark</source><translation>Oscuro</translation></message>
<message><source>Dark brown</source><translation>Castaño oscuro</translation></message>
<message><source>Deep</source><translation>Muy oscuro</translation></message>
<message><source>Disgust</source><translation>Desagrado</translation></message>
<message><source>Earrings</source><translation>Aretes</translation></message>
<message><source>Eyes</source><translation>Ojos</translation></message>
<message><source>Face</source><translation>Rostro</translation></message>
<message><source>Fair</source><translation>Muy claro</translation></message>
<message><source>Fear</source><translation>Miedo</translation></message>
<message><source>Freckles</source><translation>Pecas</translation></message>
<message><source>Full</source><translation>Completa</translation></message>
<message><source>Ginger</source><translation>Pelirrojo</translation></message>
<message><source>Glasses</source><translation>Gafas</translation></message>
<message><source>Goatee</source><translation>De chivo</translation></message>
<message><source>Green</source><translation>Verde</translation></message>
<message><source>Grey</source><translation>Gris</translation></message>
<message><source>Hair</source><translation>Pelo</translation></message>
<message><source>Hair colour</source><translation>Color del pelo</translation></message>
<message><source>Hazel</source><translation>Avellana</translation></message>
<message><source>Headscarf</source><translation>Pañuelo</translation></message>
<message><source>Headwear</source><translation>En la cabeza</translation></message>
<message><source>Hoodie</source><translation>Sudadera</translation></message>
<message><source>Hoops</source><translation>Aros</translation></message>
<message><source>Joy</source><translation>Alegría</translation></message>
<message><source>Lashes</source><translation>Pestañas</translation></message>
<message><source>Lemon</source><translation>Limón</translation></message>
<message><source>Light</source><translation>Claro</translation></message>
<message><source>Lilac</source><translation>Lila</translation></message>
<message><source>Long</source><translation>Largo</translation></message>
<message><source>Marks</source><translation>Marcas</translation></message>
<message><source>Mint</source><translation>Menta</translation></message>
<message><source>Mole</source><translation>Lunar</translation></message>
<message><source>Moustache</source><translation>Bigote</translation></message>
<message><source>Navy</source><translation>Azul marino</translation></message>
<message><source>Neutral</source><translation>Neutral</translation></message>
<message><source>None</source><translation>No</translation></message>
<message><source>Old</source><translation>Mayor</translation></message>
<message><source>Olive</source><translation>Oliva</translation></message>
<message><source>Orange</source><translation>Naranja</translation></message>
<message><source>Outfit</source><translation>Ropa</translation></message>
<message><source>Oval</source><translation>Ovalado</translation></message>
<message><source>Pale</source><translation>Pálido</translation></message>
<message><source>Parted</source><translation>Con raya</translation></message>
<message><source>Peach</source><translation>Melocotón</translation></message>
<message><source>Pink</source><translation>Rosa</translation></message>
<message><source>Plain</source><translation>Normal</translation></message>
<message><source>Purple</source><translation>Morado</translation></message>
<message><source>Receding</source><translation>Con entradas</translation></message>
<message><source>Red</source><translation>Rojo</translation></message>
<message><source>Rose</source><translation>Rosado</translation></message>
<message><source>Round</source><translation>Redondo</translation></message>
<message><source>Sadness</source><translation>Tristeza</translation></message>
<message><source>Sand</source><translation>Arena</translation></message>
<message><source>Shaggy</source><translation>A capas</translation></message>
<message><source>Shirt</source><translation>Camisa</translation></message>
<message><source>Short</source><translation>Corto</translation></message>
<message><source>Skin</source><translation>Piel</translation></message>
<message><source>Sky</source><translation>Cielo</translation></message>
<message><source>Slate</source><translation>Pizarra</translation></message>
<message><source>Square</source><translation>Cuadrado</translation></message>
<message><source>Stubble</source><translation>De pocos días</translation></message>
<message><source>Studs</source><translation>Pequeños</translation></message>
<message><source>Surprise</source><translation>Sorpresa</translation></message>
<message><source>Sweater</source><translation>Suéter</translation></message>
<message><source>T-shirt</source><translation>Camiseta</translation></message>
<message><source>Tan</source><translation>Bronceado</translation></message>
<message><source>Teal</source><translation>Verde azulado</translation></message>
<message><source>Tousled</source><translation>Despeinado</translation></message>
<message><source>Turtleneck</source><translation>Cuello alto</translation></message>
<message><source>Wavy</source><translation>Ondulado</translation></message>
<message><source>White</source><translation>Blanco</translation></message>
<message><source>Yellow</source><translation>Amarillo</translation></message>
<message><source>Young</source><translation>Joven</translation></message>
</context>
<context><name>AvatarWidget</name>
<message><source>Avatar</source><translation>Avatar</translation></message>
</context>
<context><name>BackupSheet</name>
<message><source>All chats</source><translation>Todos los chats</translation></message>
<message><source>Another disk is the safest place. Anyone who has the file can read the chats in it.</source><translation>El lugar más seguro es otro disco. Quien tenga el archivo puede leer los chats que contiene.</translation></message>
<message><source>Back up</source><translation>Crear copia</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Chats</source><translation>Chats</translation></message>
<message><source>Choose a folder for the backup</source><translation>Elige una carpeta para la copia de seguridad</translation></message>
<message><source>Choose…</source><translation>Elegir…</translation></message>
<message><source>Folder</source><translation>Carpeta</translation></message>
<message><source>Give it a password</source><translation>Ponerle una contraseña</translation></message>
<message><source>One file with the messages, their media, the self-plays and your profile. It holds no keys.</source><translation>Un solo archivo con los mensajes, sus fotos y grabaciones, los autodiálogos y tu perfil. No incluye ninguna clave.</translation></message>
<message><source>Open folder</source><translation>Abrir carpeta</translation></message>
<message><source>Saved as {name} ({size}).</source><translation>Se guardó como {name} ({size}).</translation></message>
<message><source>Starting…</source><translation>Empezando…</translation></message>
<message><source>The file is encrypted. Today's passcode or your recovery key opens it on any computer.</source><translation>El archivo va cifrado. Se abre en cualquier ordenador con el código de acceso de hoy o con tu clave de recuperación.</translation></message>
<message><source>There is nothing to back up yet; import a chat first.</source><translation>Aún no hay nada que copiar; importa primero un chat.</translation></message>
<message><source>Write the password down. Without it nobody can open this backup, not even you.</source><translation>Anota la contraseña. Sin ella nadie puede abrir esta copia, ni siquiera tú.</translation></message>
</context>
<context><name>BookSheet</name>
<message><source>A few words for the title page</source><translation>Unas palabras para la portada</translation></message>
<message><source>A range of dates</source><translation>Un intervalo de fechas</translation></message>
<message><source>All the real messages</source><translation>Todos los mensajes reales</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Choose the days…</source><translation>Elegir los días…</translation></message>
<message><source>Dedication</source><translation>Dedicatoria</translation></message>
<message><source>Language of headings and dates</source><translation>Idioma de títulos y fechas</translation></message>
<message><source>Make a book</source><translation>Crear un libro</translation></message>
<message><source>Making the book…</source><translation>Creando el libro…</translation></message>
<message><source>Messages</source><translation>Mensajes</translation></message>
<message><source>Messages in the book: {count}. Days put away, avoided topics and hidden messages are left out.</source><translation>Mensajes en el libro: {count}. Se omiten los días apartados, los temas evitados y los mensajes ocultos.</translation></message>
<message><source>Only the favourites</source><translation>Solo los favoritos</translation></message>
<message><source>Open</source><translation>Abrir</translation></message>
<message><source>Paper</source><translation>Papel</translation></message>
<message><source>Save as PDF…</source><translation>Guardar como PDF…</translation></message>
<message><source>Saved as {name}.</source><translation>Se guardó como {name}.</translation></message>
<message><source>The book's first day</source><translation>El primer día del libro</translation></message>
<message><source>The book's last day</source><translation>El último día del libro</translation></message>
<message><source>Title</source><translation>Título</translation></message>
<message><source>Your two names</source><translation>Los nombres de ambos</translation></message>
</context>
<context><name>Canvas</name>
<message><source>Choose a chat</source><translation>Elige un chat</translation></message>
<message><source>Go to the latest message</source><translation>Ir al último mensaje</translation></message>
<message><source>Messages</source><translation>Mensajes</translation></message>
<message><source>Place in the chat</source><translation>Posición en el chat</translation></message>
</context>
<context><name>CareSheet</name>
<message><source>A few questions, so that this can be gentle with you. Answer only what you want to.</source><translation>Unas pocas preguntas, para poder tratarte con cuidado. Responde solo lo que quieras.</translation></message>
<message><source>About you and them</source><translation>Sobre tu relación</translation></message>
<message><source>Before you begin</source><translation>Antes de empezar</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Every reply is something that they really wrote, with its date. Nothing is generated.</source><translation>Cada respuesta es algo que escribió de verdad, con su fecha. No se genera nada.</translation></message>
<message><source>How do things stand?</source><translation>¿Cómo están las cosas?</translation></message>
<message><source>Is there a time to put away?</source><translation>¿Hay alguna época que quieras apartar?</translation></message>
<message><source>Is there anything to leave alone?</source><translation>¿Hay algo que sea mejor no tocar?</translation></message>
<message><source>My mother, an old friend…</source><translation>Mi madre, un viejo amigo…</translation></message>
<message><source>Not now</source><translation>Ahora no</translation></message>
<message><source>Real words only</source><translation>Solo palabras reales</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>The last messages are written quite differently, as if by someone else.</source><translation>Los últimos mensajes están escritos de forma muy distinta, como si fueran de otra persona.</translation></message>
<message><source>The last messages seem to be written by someone else, about them.</source><translation>Parece que los últimos mensajes los escribió alguien más, hablando de esta persona.</translation></message>
<message><source>Their voice and photos as replies</source><translation>Su voz y sus fotos como respuestas</translation></message>
<message><source>They have died</source><translation>Ha fallecido</translation></message>
<message><source>Topics, with commas between them</source><translation>Temas, separados por comas</translation></message>
<message><source>Use the chat only up to {day}</source><translation>Usar el chat solo hasta el {day}</translation></message>
<message><source>We are out of touch</source><translation>Ya no tenemos contacto</translation></message>
<message><source>We are so sorry. They won't bring it up, or make plans to meet.</source><translation>Lo sentimos mucho. No sacará el tema ni hará planes para verte.</translation></message>
<message><source>We are still in touch</source><translation>Seguimos en contacto</translation></message>
<message><source>When a real one fits, it comes with its date. Nothing plays by itself.</source><translation>Cuando una real encaja, llega con su fecha. Nada se reproduce solo.</translation></message>
<message><source>Who are they to you?</source><translation>¿Quién es para ti?</translation></message>
</context>
<context><name>ChatList</name>
<message><source>Archived chats</source><translation>Chats archivados</translation></message>
<message><source>Can't be opened. Click for help.</source><translation>No se abre. Clic para ver ayuda.</translation></message>
<message><source>Chat {id}</source><translation>Chat {id}</translation></message>
<message><source>Damaged. Click for help.</source><translation>Dañado. Clic para ver ayuda.</translation></message>
<message><source>Draft:</source><translation>Borrador:</translation></message>
<message><source>Marked as unread</source><translation>Marcado como no leído</translation></message>
<message><source>Needs a newer version of the app</source><translation>Necesita una versión más reciente</translation></message>
<message><source>Self-play {id}</source><translation>Autodiálogo {id}</translation></message>
<message><source>Self-play:</source><translation>Autodiálogo:</translation></message>
<message><source>Unread: {count}</source><translation>Sin leer: {count}</translation></message>
<message><source>You:</source><translation>Tú:</translation></message>
<message><source>typing</source><translation>escribiendo</translation></message>
</context>
<context><name>ChatMenu</name>
<message><source>Add more messages…</source><translation>Añadir más mensajes…</translation></message>
<message><source>Archive</source><translation>Archivar</translation></message>
<message><source>Back up…</source><translation>Crear copia de seguridad…</translation></message>
<message><source>Chat archived.</source><translation>Chat archivado.</translation></message>
<message><source>Clear</source><translation>Vaciar</translation></message>
<message><source>Clear the simulated chat?</source><translation>¿Vaciar el chat simulado?</translation></message>
<message><source>Clear the simulated chat…</source><translation>Vaciar el chat simulado…</translation></message>
<message><source>Delete…</source><translation>Eliminar…</translation></message>
<message><source>Everything that you and {name} wrote in this app is deleted. They forget it too: what they learned from it, and how it made them feel.</source><translation>Se elimina todo lo que tú y {name} escribieron en esta aplicación. También lo olvidará: lo que aprendió de ello y lo que le hizo sentir.</translation></message>
<message><source>Export…</source><translation>Exportar…</translation></message>
<message><source>Imports…</source><translation>Importaciones…</translation></message>
<message><source>Join with another persona…</source><translation>Unir con otro personaje…</translation></message>
<message><source>Jump to date</source><translation>Ir a una fecha</translation></message>
<message><source>Jump to date…</source><translation>Ir a una fecha…</translation></message>
<message><source>Make a book…</source><translation>Crear un libro…</translation></message>
<message><source>Mark as read</source><translation>Marcar como leído</translation></message>
<message><source>Mark as unread</source><translation>Marcar como no leído</translation></message>
<message><source>Memories</source><translation>Recuerdos</translation></message>
<message><source>Pin</source><translation>Fijar</translation></message>
<message><source>Put a time away…</source><translation>Apartar una época…</translation></message>
<message><source>Rename</source><translation>Cambiar el nombre</translation></message>
<message><source>Rename…</source><translation>Cambiar el nombre…</translation></message>
<message><source>Show hidden messages again</source><translation>Volver a mostrar los mensajes ocultos</translation></message>
<message><source>Swap sides…</source><translation>Intercambiar los lados…</translation></message>
<message><source>Talk to them as of…</source><translation>Hablarle como era en una fecha…</translation></message>
<message><source>The real messages stay, and so do the facts that you wrote yourself.</source><translation>Los mensajes reales se conservan, y también los datos que escribiste tú.</translation></message>
<message><source>The simulated chat was cleared.</source><translation>Se vació el chat simulado.</translation></message>
<message><source>They will write as they did then, and know nothing that was said after that day.</source><translation>Escribirá como lo hacía entonces y no sabrá nada de lo que se dijo después de ese día.</translation></message>
<message><source>Unarchive</source><translation>Desarchivar</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Unpin</source><translation>Dejar de fijar</translation></message>
<message><source>Use the whole chat</source><translation>Usar todo el chat</translation></message>
</context>
<context><name>ChatsPage</name>
<message><source>Got it</source><translation>Entendido</translation></message>
<message><source>Something went wrong</source><translation>Algo salió mal</translation></message>
<message><source>This is a simulation, not the person. It is for adults, and is made from another person's words: treat them with care.</source><translation>Esto es una simulación, no la persona. Es para adultos y está hecha con las palabras de alguien más: trátalas con cuidado.</translation></message>
</context>
<context><name>ChatsPane</name>
<message><source>Archived chats</source><translation>Chats archivados</translation></message>
<message><source>Back</source><translation>Atrás</translation></message>
<message><source>Jump to date</source><translation>Ir a una fecha</translation></message>
<message><source>Lock now</source><translation>Bloquear ahora</translation></message>
<message><source>Main menu</source><translation>Menú principal</translation></message>
<message><source>Search</source><translation>Buscar</translation></message>
<message><source>Search by words or by meaning.</source><translation>Busca por palabras o por significado.</translation></message>
<message><source>Search by words.</source><translation>Busca por palabras.</translation></message>
<message><source>Search in all chats</source><translation>Buscar en todos los chats</translation></message>
<message><source>Search in: {name}</source><translation>Buscar en: {name}</translation></message>
<message><source>Your chats will appear here.</source><translation>Tus chats aparecerán aquí.</translation></message>
</context>
<context><name>Choices</name>
<message><source>A new persona</source><translation>Un personaje nuevo</translation></message>
<message><source>Add to</source><translation>Añadir a</translation></message>
<message><source>Dates</source><translation>Fechas</translation></message>
<message><source>Day, month, year</source><translation>Día, mes, año</translation></message>
<message><source>Decide automatically</source><translation>Decidir automáticamente</translation></message>
<message><source>Find a chat or a person</source><translation>Busca un chat o una persona</translation></message>
<message><source>Is {name} someone who is already here?</source><translation>¿{name} es alguien que ya está aquí?</translation></message>
<message><source>Month, day, year</source><translation>Mes, día, año</translation></message>
<message><source>The dates can be read in more than one order. In this one the chat runs from {first} to {last}.</source><translation>Las fechas se pueden leer en más de un orden. En este, el chat va del {first} al {last}.</translation></message>
<message><source>Year, month, day</source><translation>Año, mes, día</translation></message>
<message><source>Yes, this is {name}</source><translation>Sí, es {name}</translation></message>
</context>
<context><name>Composer</name>
<message><source>Attach</source><translation>Adjuntar</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Edit message</source><translation>Editar mensaje</translation></message>
<message><source>Emoji and stickers</source><translation>Emojis y stickers</translation></message>
<message><source>Record a voice message</source><translation>Grabar un mensaje de voz</translation></message>
<message><source>Reply to {name}</source><translation>Responder a {name}</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>Send</source><translation>Enviar</translation></message>
<message><source>Stop the reply</source><translation>Detener la respuesta</translation></message>
<message><source>Write a message…</source><translation>Escribe un mensaje…</translation></message>
</context>
<context><name>Cover</name>
<message><source>AI simulation</source><translation>Simulación con IA</translation></message>
</context>
<context><name>DaySheet</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Month</source><translation>Mes</translation></message>
<message><source>Next month</source><translation>Mes siguiente</translation></message>
<message><source>Previous month</source><translation>Mes anterior</translation></message>
<message><source>Year</source><translation>Año</translation></message>
</context>
<context><name>DownloadBar</name>
<message><source>Download</source><translation>Descargar</translation></message>
<message><source>For now, replies are quotes from the real chat. One download of {size} lets them write new ones, on this computer.</source><translation>Por ahora, las respuestas son citas del chat real. Con una descarga de {size} podrá escribir otras nuevas, en este equipo.</translation></message>
<message><source>Not now</source><translation>Ahora no</translation></message>
<message><source>One download of {size} makes the safety checks and their memory work by meaning.</source><translation>Con una descarga de {size}, los controles de seguridad y su memoria funcionarán por significado.</translation></message>
<message><source>Resume</source><translation>Reanudar</translation></message>
<message><source>Settings</source><translation>Ajustes</translation></message>
</context>
<context><name>Drawer</name>
<message><source>Back up…</source><translation>Crear copia de seguridad…</translation></message>
<message><source>Every reply here is written by AI.</source><translation>Aquí todas las respuestas las escribe una IA.</translation></message>
<message><source>How do I get my chat?</source><translation>¿Cómo consigo mi chat?</translation></message>
<message><source>Import a folder…</source><translation>Importar una carpeta…</translation></message>
<message><source>Import files…</source><translation>Importar archivos…</translation></message>
<message><source>Lock now</source><translation>Bloquear ahora</translation></message>
<message><source>Main menu</source><translation>Menú principal</translation></message>
<message><source>Make a desktop shortcut</source><translation>Crear acceso directo</translation></message>
<message><source>My profile</source><translation>Mi perfil</translation></message>
<message><source>New persona…</source><translation>Nuevo personaje…</translation></message>
<message><source>Night mode</source><translation>Modo nocturno</translation></message>
<message><source>Passcode…</source><translation>Código de acceso…</translation></message>
<message><source>Paste a chat or screenshot</source><translation>Pegar un chat o captura</translation></message>
<message><source>Recently deleted</source><translation>Eliminado hace poco</translation></message>
<message><source>Restore a backup…</source><translation>Restaurar una copia…</translation></message>
<message><source>Self-play…</source><translation>Autodiálogo…</translation></message>
<message><source>Settings</source><translation>Ajustes</translation></message>
<message><source>The shortcut is at {path}</source><translation>El acceso directo está en {path}</translation></message>
<message><source>Try the demo</source><translation>Probar el ejemplo</translation></message>
</context>
<context><name>DropCard</name>
<message><source>Drop it here</source><translation>Suéltalo aquí</translation></message>
<message><source>an export, its folder or zip, text or screenshots</source><translation>una exportación, su carpeta o zip, texto o capturas</translation></message>
<message><source>photos and files to send, or a chat to import</source><translation>fotos y archivos para enviar, o un chat para importar</translation></message>
</context>
<context><name>EmojiPanel</name>
<message><source>Celebrations and games</source><translation>Fiestas y juegos</translation></message>
<message><source>Emoji</source><translation>Emojis</translation></message>
<message><source>Emoji and stickers</source><translation>Emojis y stickers</translation></message>
<message><source>Faces</source><translation>Caras</translation></message>
<message><source>Food</source><translation>Comida</translation></message>
<message><source>Hearts and hands</source><translation>Corazones y manos</translation></message>
<message><source>Nature</source><translation>Naturaleza</translation></message>
<message><source>Sticker {emoji}</source><translation>Sticker {emoji}</translation></message>
<message><source>Stickers</source><translation>Stickers</translation></message>
<message><source>Things</source><translation>Objetos</translation></message>
<message><source>This chat's export came with no stickers.</source><translation>La exportación de este chat no traía stickers.</translation></message>
<message><source>Travel</source><translation>Viajes</translation></message>
</context>
<context><name>EraseSheet</name>
<message><source>Back up first…</source><translation>Crear copia antes…</translation></message>
<message><source>Backed up as {name}.</source><translation>La copia se guardó como {name}.</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Delete</source><translation>Eliminar</translation></message>
<message><source>Delete these exports too</source><translation>Eliminar también estas exportaciones</translation></message>
<message><source>Delete {name}?</source><translation>¿Eliminar «{name}»?</translation></message>
<message><source>Looking for their exports in the raw folder…</source><translation>Buscando sus exportaciones en la carpeta raw…</translation></message>
<message><source>Some files were not deleted</source><translation>Algunos archivos no se eliminaron</translation></message>
<message><source>The files that you imported from are not touched.</source><translation>Los archivos desde los que importaste no se tocan.</translation></message>
<message><source>The imported messages, their media and everything said since are erased from this app. Only a backup can bring them back. To just put the chat out of sight, archive it instead.</source><translation>Los mensajes importados, sus fotos y grabaciones y todo lo dicho desde entonces se borran de esta aplicación. Solo una copia de seguridad puede recuperarlos. Si solo quieres dejar de ver el chat, mejor archívalo.</translation></message>
<message><source>Their self-plays are erased too.</source><translation>Sus autodiálogos también se borran.</translation></message>
<message><source>These files in the raw folder are not this chat's alone, and stay: {names}.</source><translation>Estos archivos de la carpeta raw no son solo de este chat, y se conservan: {names}.</translation></message>
<message><source>You put exports of this chat in the raw folder: {names}. They stay unless you say so.</source><translation>Pusiste exportaciones de este chat en la carpeta raw: {names}. Se conservan, salvo que digas lo contrario.</translation></message>
</context>
<context><name>ExportSheet</name>
<message><source>A description of them for SillyTavern and similar apps.</source><translation>Una descripción suya para SillyTavern y aplicaciones parecidas.</translation></message>
<message><source>A file can't have this name; choose another.</source><translation>Un archivo no puede llevar este nombre; elige otro.</translation></message>
<message><source>Analysis (HTML)</source><translation>Análisis (HTML)</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Character card</source><translation>Ficha de personaje</translation></message>
<message><source>Charts that quote the messages behind them, with secrets masked.</source><translation>Gráficos que citan los mensajes en que se basan, con los secretos ocultos.</translation></message>
<message><source>Choose…</source><translation>Elegir…</translation></message>
<message><source>Data (JSON)</source><translation>Datos (JSON)</translation></message>
<message><source>Export</source><translation>Exportar</translation></message>
<message><source>File</source><translation>Archivo</translation></message>
<message><source>For programs that read Telegram's exports.</source><translation>Para programas que leen las exportaciones de Telegram.</translation></message>
<message><source>Format</source><translation>Formato</translation></message>
<message><source>It can be imported again. Pictures and recordings are not included.</source><translation>Se puede volver a importar. No incluye imágenes ni grabaciones.</translation></message>
<message><source>Looks like the chat, with its pictures. Works offline.</source><translation>Se ve como el chat, con sus imágenes. Funciona sin conexión.</translation></message>
<message><source>Markdown</source><translation>Markdown</translation></message>
<message><source>Messages</source><translation>Mensajes</translation></message>
<message><source>Only the real messages</source><translation>Solo los mensajes reales</translation></message>
<message><source>Only the simulated part</source><translation>Solo la parte simulada</translation></message>
<message><source>Open folder</source><translation>Abrir carpeta</translation></message>
<message><source>Plain text</source><translation>Texto sin formato</translation></message>
<message><source>Real conversations for fine-tuning a model, with secrets masked. The latest go into a second file.</source><translation>Conversaciones reales para entrenar un modelo, con los secretos ocultos. Las más recientes van en un segundo archivo.</translation></message>
<message><source>Replace</source><translation>Reemplazar</translation></message>
<message><source>Replace the file?</source><translation>¿Reemplazar el archivo?</translation></message>
<message><source>Saved as {name}.</source><translation>Se guardó como {name}.</translation></message>
<message><source>Spreadsheet (CSV)</source><translation>Hoja de cálculo (CSV)</translation></message>
<message><source>Telegram's JSON</source><translation>JSON de Telegram</translation></message>
<message><source>The whole chat</source><translation>Todo el chat</translation></message>
<message><source>Training data (JSON Lines)</source><translation>Datos de entrenamiento (JSON Lines)</translation></message>
<message><source>Web page (HTML)</source><translation>Página web (HTML)</translation></message>
<message><source>{name} exists already.</source><translation>{name} ya existe.</translation></message>
</context>
<context><name>FactRow</name>
<message><source>Correct…</source><translation>Corregir…</translation></message>
<message><source>Delete</source><translation>Eliminar</translation></message>
<message><source>Options for: {fact}</source><translation>Opciones de: {fact}</translation></message>
<message><source>Show in the chat</source><translation>Ver en el chat</translation></message>
<message><source>The fact is deleted, and won't be learned again. The message stays in the chat.</source><translation>El dato se elimina y no volverá a aprenderse. El mensaje sigue en el chat.</translation></message>
<message><source>You</source><translation>Tú</translation></message>
<message><source>noted by the model</source><translation>anotado por el modelo</translation></message>
<message><source>written by you</source><translation>escrito por ti</translation></message>
<message><source>“{words}”</source><translation>«{words}»</translation></message>
</context>
<context><name>FactSheet</name>
<message><source>About me</source><translation>Sobre mí</translation></message>
<message><source>About {name}</source><translation>Sobre {name}</translation></message>
<message><source>Add a fact</source><translation>Añadir un dato</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Correct this fact</source><translation>Corregir este dato</translation></message>
<message><source>Fact</source><translation>Dato</translation></message>
<message><source>One short sentence</source><translation>Una frase corta</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>Whom it is about</source><translation>Sobre quién es</translation></message>
</context>
<context><name>FactorRow</name>
<message><source>Messages behind {factor}</source><translation>Mensajes en que se basa: {factor}</translation></message>
<message><source>Return {factor} to the estimate</source><translation>Volver a la estimación: {factor}</translation></message>
<message><source>in between</source><translation>punto medio</translation></message>
</context>
<context><name>Factors</name>
<message><source>Agreeableness</source><translation>Amabilidad</translation></message>
<message><source>Conscientiousness</source><translation>Responsabilidad</translation></message>
<message><source>Counted from their writing habits, not judged by a model.</source><translation>Calculado a partir de su forma de escribir, sin que lo valore un modelo.</translation></message>
<message><source>Extraversion</source><translation>Extraversión</translation></message>
<message><source>Judged by the language model from their messages.</source><translation>Valorado por el modelo de lenguaje a partir de sus mensajes.</translation></message>
<message><source>Judged by the language model from your description.</source><translation>Valorado por el modelo de lenguaje a partir de tu descripción.</translation></message>
<message><source>Openness</source><translation>Apertura</translation></message>
<message><source>Personality, as an impression</source><translation>Una impresión de su personalidad</translation></message>
<message><source>Sensitivity</source><translation>Sensibilidad</translation></message>
<message><source>Such estimates agree only loosely with how people see themselves. Drag any that feels wrong.</source><translation>Estas estimaciones solo coinciden a grandes rasgos con cómo se ve cada persona. Mueve la que no te encaje.</translation></message>
<message><source>There is nothing to go by yet. Drag each to where you would put them.</source><translation>Aún no hay en qué basarse. Mueve cada control adonde tú lo pondrías.</translation></message>
<message><source>blunt</source><translation>sin rodeos</translation></message>
<message><source>calm</source><translation>con calma</translation></message>
<message><source>curious</source><translation>con curiosidad</translation></message>
<message><source>down-to-earth</source><translation>realista</translation></message>
<message><source>easy-going</source><translation>flexible</translation></message>
<message><source>organised</source><translation>con orden</translation></message>
<message><source>outgoing</source><translation>sociable</translation></message>
<message><source>quick to worry</source><translation>se preocupa mucho</translation></message>
<message><source>reserved</source><translation>con reserva</translation></message>
<message><source>warm</source><translation>con calidez</translation></message>
</context>
<context><name>Facts</name>
<message><source>Add</source><translation>Añadir</translation></message>
<message><source>Add a fact</source><translation>Añadir un dato</translation></message>
<message><source>All facts</source><translation>Todos los datos</translation></message>
<message><source>They can recall the whole chat. Facts about either of you gather here, or add your own.</source><translation>Puede recordar todo el chat. Aquí se van reuniendo datos suyos y tuyos, y puedes añadir los que quieras.</translation></message>
<message><source>What they remember</source><translation>Lo que recuerda</translation></message>
</context>
<context><name>FailureBar</name>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Copy details</source><translation>Copiar detalles</translation></message>
<message><source>Retry</source><translation>Reintentar</translation></message>
<message><source>Settings</source><translation>Ajustes</translation></message>
<message><source>Your message has no reply yet.</source><translation>Tu mensaje aún no tiene respuesta.</translation></message>
</context>
<context><name>FoldSheet</name>
<message><source>Bring back</source><translation>Recuperar</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Fold again</source><translation>Volver a plegar</translation></message>
<message><source>Look inside</source><translation>Mirar dentro</translation></message>
<message><source>You put this time away. If you look inside, only you see it. If you bring it back, they remember it again.</source><translation>Apartaste esta época. Si miras dentro, solo la ves tú. Si la recuperas, volverá a recordarla.</translation></message>
</context>
<context><name>Gallery</name>
<message><source>Photos</source><translation>Fotos</translation></message>
</context>
<context><name>GameSheet</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Guessing blindly would get half, so this time the two were hard to tell apart.</source><translation>Al azar se acierta la mitad, así que esta vez costaba distinguirlas.</translation></message>
<message><source>Likeness check</source><translation>Prueba de parecido</translation></message>
<message><source>Next</source><translation>Siguiente</translation></message>
<message><source>One reply is theirs. The other is from the simulation, which was not shown this part of the chat. Nothing from this game is kept.</source><translation>Una respuesta es suya. La otra es de la simulación, que no ha visto esta parte del chat. No se guarda nada de este juego.</translation></message>
<message><source>Pick the reply that they really sent</source><translation>Elige la respuesta que envió de verdad</translation></message>
<message><source>Simulated</source><translation>Simulada</translation></message>
<message><source>Simulated, by quoting an older message</source><translation>Simulada, citando un mensaje anterior</translation></message>
<message><source>That was the simulation.</source><translation>Esa era la simulación.</translation></message>
<message><source>Their real reply</source><translation>Su respuesta real</translation></message>
<message><source>Which one is really them?</source><translation>¿Cuál es suya de verdad?</translation></message>
<message><source>Writing a reply…</source><translation>Escribiendo una respuesta…</translation></message>
<message><source>Yes, that was them.</source><translation>Sí, esa era suya.</translation></message>
<message><source>You knew them in {right} of {total}</source><translation>Acertaste {right} de {total}</translation></message>
<message><source>You know their voice well. More of the chat, or a larger model, brings it closer.</source><translation>Conoces bien su voz. Con más parte del chat, o con un modelo más grande, se parecerá más.</translation></message>
<message><source>You wrote</source><translation>Tú escribiste</translation></message>
</context>
<context><name>GamesPage</name>
<message><source>A game can connect now.</source><translation>Ya se puede conectar un juego.</translation></message>
<message><source>Copied.</source><translation>Copiado.</translation></message>
<message><source>Copy: {what}</source><translation>Copiar: {what}</translation></message>
<message><source>Games that have the old one can't connect until you give them the new one.</source><translation>Los juegos que tengan el anterior no podrán conectarse hasta que les des el nuevo.</translation></message>
<message><source>Host</source><translation>Host</translation></message>
<message><source>It starts when you save.</source><translation>Se inicia al guardar.</translation></message>
<message><source>New token</source><translation>Nuevo token</translation></message>
<message><source>Port in use</source><translation>Puerto en uso</translation></message>
<message><source>Replace</source><translation>Reemplazar</translation></message>
<message><source>Replace the token?</source><translation>¿Reemplazar el token?</translation></message>
<message><source>Starting…</source><translation>Empezando…</translation></message>
<message><source>Token</source><translation>Token</translation></message>
<message><source>Whoever has the token can talk to your personas and read their profiles.</source><translation>Quien tenga el token puede hablar con tus personajes y leer sus perfiles.</translation></message>
</context>
<context><name>GoodbyeSheet</name>
<message><source>A last goodbye</source><translation>Un último adiós</translation></message>
<message><source>Not yet</source><translation>Todavía no</translation></message>
<message><source>Say goodbye</source><translation>Decir adiós</translation></message>
<message><source>Say whatever you would like to, or nothing at all. The chat then moves to the archive, where they never write first. Nothing is deleted, and you can always come back.</source><translation>Di lo que quieras, o no digas nada. Después el chat pasa a los archivados, donde nunca te escribirá primero. No se elimina nada y siempre puedes volver.</translation></message>
<message><source>Take your time</source><translation>Tómate tu tiempo</translation></message>
<message><source>The chat is in the archive, whenever you want it.</source><translation>El chat está en los archivados, para cuando lo quieras.</translation></message>
<message><source>Your last words to them</source><translation>Tus palabras de despedida</translation></message>
</context>
<context><name>GroupSides</name>
<message><source>None of them</source><translation>Nadie de la lista</translation></message>
<message><source>Tick everyone who should become a persona. You may tick yourself.</source><translation>Marca a quienes quieras convertir en personaje. También puedes marcarte tú.</translation></message>
<message><source>You are</source><translation>Tú eres</translation></message>
</context>
<context><name>GuideSheet</name>
<message><source>Back up the messages, with media ticked in the advanced options.</source><translation>Crea una copia de los mensajes, con los archivos multimedia marcados en las opciones avanzadas.</translation></message>
<message><source>Bring the file to this computer, and drop it on this window.</source><translation>Pasa el archivo a este equipo y suéltalo en esta ventana.</translation></message>
<message><source>Choose files…</source><translation>Elegir archivos…</translation></message>
<message><source>Choose “Export chat history”.</source><translation>Elige «Exportar historial del chat».</translation></message>
<message><source>Choose “Export chat”, and include the media.</source><translation>Elige «Exportar chat» e incluye los archivos.</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Create the export as a zip, and download it when the email comes.</source><translation>Crea la exportación como zip y descárgala cuando llegue el correo.</translation></message>
<message><source>Discord's own data package holds only your side of a chat.</source><translation>El paquete de datos de Discord solo contiene tu lado del chat.</translation></message>
<message><source>Download it when VK tells you that it is ready, which can take days.</source><translation>Descárgalo cuando VK te avise de que está listo; puede tardar días.</translation></message>
<message><source>Drop the .tar file on this window, just as it was downloaded.</source><translation>Suelta el archivo .tar en esta ventana, tal como se descargó.</translation></message>
<message><source>Drop the pictures on this window, or paste the text.</source><translation>Suelta las imágenes en esta ventana o pega el texto.</translation></message>
<message><source>Drop the whole folder on this window.</source><translation>Suelta toda la carpeta en esta ventana.</translation></message>
<message><source>Drop the zip on this window. If there are several, drop them all together.</source><translation>Suelta el zip en esta ventana. Si hay varios, suéltalos todos juntos.</translation></message>
<message><source>Drop the zip on this window. If there are several, unpack them into one folder and drop that.</source><translation>Suelta el zip en esta ventana. Si hay varios, descomprímelos en una sola carpeta y suéltala aquí.</translation></message>
<message><source>Encrypted chats are a separate download: on messenger.com, open “Privacy &amp; safety”, “End-to-end encrypted chats” and “Message storage”. Both downloads hold voice and video messages.</source><translation>Los chats cifrados se descargan aparte: en messenger.com, abre «Privacidad y seguridad», «Chats cifrados de extremo a extremo» y «Almacenamiento de mensajes». Las dos descargas incluyen los mensajes de voz y de video.</translation></message>
<message><source>Export the chat as JSON, with “Download assets” turned on for voice and video messages.</source><translation>Exporta el chat como JSON, con «Download assets» activado para tener los mensajes de voz y de video.</translation></message>
<message><source>How do I get my chat?</source><translation>¿Cómo consigo mi chat?</translation></message>
<message><source>If you can still export, tick both conversations and files.</source><translation>Si aún puedes exportar, marca tanto las conversaciones como los archivos.</translation></message>
<message><source>If you have saved messages with Telethon, keep them as a JSON list, or one on each line.</source><translation>Si guardaste mensajes con Telethon, déjalos como una lista JSON o uno en cada línea.</translation></message>
<message><source>In Settings, open Accounts Centre, “Your information and permissions”, and export your information.</source><translation>En Configuración, abre el Centro de cuentas, «Tu información y permisos», y exporta tu información.</translation></message>
<message><source>In its three-dot menu choose “Export chat history”, and set the format to JSON.</source><translation>En su menú de tres puntos, elige «Exportar historial del chat» y el formato JSON.</translation></message>
<message><source>Install the app “SMS Backup &amp; Restore” on the phone.</source><translation>Instala la aplicación «SMS Backup &amp; Restore» en el teléfono.</translation></message>
<message><source>Install the free program imessage-exporter, and run: imessage-exporter -f txt -c clone</source><translation>Instala el programa gratuito imessage-exporter y ejecuta: imessage-exporter -f txt -c clone</translation></message>
<message><source>Install the free program signal-export, and run it with its JSON output and attachments.</source><translation>Instala el programa gratuito signal-export y ejecútalo con la salida JSON y los adjuntos.</translation></message>
<message><source>Menus change, so the names may differ a little.</source><translation>Los menús cambian, así que los nombres pueden variar un poco.</translation></message>
<message><source>Open takeout.google.com, and tick only Google Chat.</source><translation>Abre takeout.google.com y marca solo Google Chat.</translation></message>
<message><source>Open the chat in Telegram Desktop, on a computer. The phone apps can't export.</source><translation>Abre el chat en Telegram Desktop, la versión de escritorio. Desde el teléfono no se puede exportar.</translation></message>
<message><source>Open the chat on your phone, then its menu and Settings.</source><translation>Abre el chat en tu teléfono, y luego su menú y Ajustes.</translation></message>
<message><source>Open the chat on your phone. On Android, tap the three dots and More; on an iPhone, the name.</source><translation>Abre el chat en tu teléfono. En Android, toca los tres puntos y Más; en un iPhone, el nombre.</translation></message>
<message><source>Open vk.com/data_protection, and request an archive with your messages.</source><translation>Abre vk.com/data_protection y pide un archivo con tus mensajes.</translation></message>
<message><source>SMS on Android</source><translation>SMS en Android</translation></message>
<message><source>Search your email for a backup made with “Email message history”. Viber no longer makes them.</source><translation>Busca en tu correo una copia hecha con «Email message history». Viber ya no las crea.</translation></message>
<message><source>Skype has closed. Look for an export that you made, or ask Microsoft whether it still has one.</source><translation>Skype cerró. Busca una exportación que hayas hecho o pregunta a Microsoft si aún tiene una.</translation></message>
<message><source>Somewhere else</source><translation>En otro lugar</translation></message>
<message><source>Take screenshots of the chat that overlap a little, or select the messages and copy them.</source><translation>Haz capturas del chat que se solapen un poco, o selecciona los mensajes y cópialos.</translation></message>
<message><source>This export holds no voice or video messages. Save those that matter from the app itself.</source><translation>Esta exportación no incluye mensajes de voz ni de video. Guarda los que te importen desde la propia aplicación.</translation></message>
<message><source>Tick Messages, and choose “All time”, the format JSON and the highest media quality.</source><translation>Marca Mensajes y elige «Desde el principio», el formato JSON y la calidad multimedia más alta.</translation></message>
<message><source>Tick “Voice messages”, “Video messages”, photos and stickers, and raise the size limit.</source><translation>Marca «Mensajes de voz», «Videomensajes», las fotos y los stickers, y sube el límite de tamaño.</translation></message>
<message><source>Use the free program DiscordChatExporter. Discord forbids such tools, and may close an account.</source><translation>Usa el programa gratuito DiscordChatExporter. Discord prohíbe estas herramientas y puede cerrar una cuenta.</translation></message>
<message><source>Voice and video messages are left out unless you tick them.</source><translation>Los mensajes de voz y de video no se incluyen si no los marcas.</translation></message>
<message><source>Voice and video messages come only with the media. Such an export may leave out older messages; then import one without media too.</source><translation>Los mensajes de voz y de video solo vienen si incluyes los archivos. Esa exportación puede omitir los mensajes más antiguos; en ese caso, importa también una sin archivos.</translation></message>
<message><source>Voice and video messages lie beside the text, so keep the whole export together.</source><translation>Los mensajes de voz y de video están junto al texto, así que no separes las partes de la exportación.</translation></message>
<message><source>Where the chat is</source><translation>Dónde está el chat</translation></message>
<message><source>You need Signal Desktop on a computer, with the chat in it.</source><translation>Necesitas un equipo con Signal Desktop que tenga el chat.</translation></message>
<message><source>You need a Mac with the chat in Messages, or a backup of the iPhone.</source><translation>Necesitas un Mac con el chat en Mensajes, o una copia de seguridad del iPhone.</translation></message>
</context>
<context><name>Header</name>
<message><source>AI, turn {done} of {all} · {doing}</source><translation>IA, turno {done} de {all} · {doing}</translation></message>
<message><source>Back</source><translation>Atrás</translation></message>
<message><source>Search in this chat</source><translation>Buscar en este chat</translation></message>
<message><source>Self-play menu</source><translation>Menú del autodiálogo</translation></message>
<message><source>{name} is typing…</source><translation>{name} está escribiendo…</translation></message>
</context>
<context><name>HelpCard</name>
<message><source>Another country</source><translation>Otro país</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>From the app, not the simulation: it sounds as if things are very hard right now. You deserve a real person beside you. Please tell someone you trust, or call a helpline.</source><translation>De parte de la aplicación, no de la simulación: parece que estás pasando por un momento muy difícil. Mereces tener a una persona real a tu lado. Por favor, cuéntaselo a alguien de confianza o llama a una línea de ayuda.</translation></message>
<message><source>If you are in danger, call {number}.</source><translation>Si estás en peligro, llama al {number}.</translation></message>
<message><source>More helplines</source><translation>Más líneas de ayuda</translation></message>
</context>
<context><name>HistorySheet</name>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Imports</source><translation>Importaciones</translation></message>
<message><source>Nothing has been imported into this chat.</source><translation>No se ha importado nada a este chat.</translation></message>
<message><source>Pasted text</source><translation>Texto pegado</translation></message>
<message><source>The import was undone. Messages removed: {count}.</source><translation>Se deshizo la importación. Mensajes quitados: {count}.</translation></message>
<message><source>The messages that only this import brought are removed. The simulated chat stays.</source><translation>Se quitan los mensajes que solo trajo esta importación. El chat simulado se conserva.</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Undo import</source><translation>Deshacer importación</translation></message>
<message><source>Undo this import?</source><translation>¿Deshacer esta importación?</translation></message>
<message><source>Undoing the import…</source><translation>Deshaciendo la importación…</translation></message>
<message><source>{date} · messages added: {count}</source><translation>{date} · mensajes añadidos: {count}</translation></message>
</context>
<context><name>ImportLauncher</name>
<message><source>Choose an export's folder</source><translation>Elige la carpeta de una exportación</translation></message>
<message><source>Choose an export, a text file or screenshots</source><translation>Elige una exportación, un archivo de texto o capturas</translation></message>
<message><source>Finish or cancel this import first.</source><translation>Primero termina o cancela esta importación.</translation></message>
<message><source>There is nothing to paste; copy messages, a screenshot or files first.</source><translation>No hay nada que pegar; copia primero mensajes, una captura o archivos.</translation></message>
</context>
<context><name>ImportSheet</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Check what was read</source><translation>Revisa lo que se leyó</translation></message>
<message><source>Copy details</source><translation>Copiar detalles</translation></message>
<message><source>Import</source><translation>Importar</translation></message>
<message><source>Imported</source><translation>Importado</translation></message>
<message><source>Importing</source><translation>Importando</translation></message>
<message><source>Messages added: {count}.</source><translation>Mensajes añadidos: {count}.</translation></message>
<message><source>Next</source><translation>Siguiente</translation></message>
<message><source>Nothing new: these messages were already here.</source><translation>Nada nuevo: estos mensajes ya estaban aquí.</translation></message>
<message><source>OK</source><translation>Aceptar</translation></message>
<message><source>Reading the chat</source><translation>Leyendo el chat</translation></message>
<message><source>Starting…</source><translation>Empezando…</translation></message>
<message><source>That could not be imported</source><translation>No se pudo importar</translation></message>
<message><source>The sides were swapped.</source><translation>Se intercambiaron los lados.</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Who is who?</source><translation>¿Quién es quién?</translation></message>
<message><source>Whom do you want to talk to?</source><translation>¿Con quién quieres hablar?</translation></message>
</context>
<context><name>JobRow</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Pause</source><translation>Pausar</translation></message>
<message><source>Paused</source><translation>En pausa</translation></message>
<message><source>Resume</source><translation>Reanudar</translation></message>
<message><source>Starting…</source><translation>Empezando…</translation></message>
<message><source>{minutes} min left</source><translation>{minutes} min para terminar</translation></message>
<message><source>{seconds} s left</source><translation>{seconds} s para terminar</translation></message>
</context>
<context><name>JoinSheet</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Choose a persona</source><translation>Elige un personaje</translation></message>
<message><source>Join</source><translation>Unir</translation></message>
<message><source>Join {name} with another persona</source><translation>Unir a {name} con otra persona</translation></message>
<message><source>Starting…</source><translation>Empezando…</translation></message>
<message><source>The same person</source><translation>La misma persona</translation></message>
<message><source>The two chats become one, with all their messages, media and facts. Where their care settings differ, the more careful one holds.</source><translation>Los dos chats se convierten en uno, con todos sus mensajes, archivos y datos. Si sus ajustes de cuidado son distintos, se aplica el más prudente.</translation></message>
<message><source>{name} becomes part of {other}, and the chat keeps the name {other}.</source><translation>«{name}» pasa a formar parte de «{other}», y el chat conserva el nombre «{other}».</translation></message>
<message><source>{name} is now part of {other}.</source><translation>«{name}» ya forma parte de «{other}».</translation></message>
</context>
<context><name>KnownPlaces</name>
<message><source>Meet in a scene</source><translation>Verse en una escena</translation></message>
<message><source>Places</source><translation>Lugares</translation></message>
<message><source>Places they know</source><translation>Lugares que conoce</translation></message>
</context>
<context><name>Launch</name>
<message><source>The app can't start</source><translation>La aplicación no puede iniciarse</translation></message>
</context>
<context><name>LearnedVoice</name>
<message><source>Before and after</source><translation>Antes y después</translation></message>
<message><source>Forget</source><translation>Olvidar</translation></message>
<message><source>Forget what was learned</source><translation>Olvidar lo aprendido</translation></message>
<message><source>Forget what was learned?</source><translation>¿Olvidar lo aprendido?</translation></message>
<message><source>Go back to the earlier voice</source><translation>Volver a la voz anterior</translation></message>
<message><source>Go on learning</source><translation>Seguir aprendiendo</translation></message>
<message><source>Learn their voice</source><translation>Aprender su voz</translation></message>
<message><source>Learn their voice again</source><translation>Aprender su voz de nuevo</translation></message>
<message><source>Replies come from {model}, trained on their messages.</source><translation>Las respuestas vienen de {model}, entrenado con sus mensajes.</translation></message>
<message><source>Show the progress</source><translation>Mostrar el progreso</translation></message>
<message><source>The built-in model can practise on their messages, to sound more like them.</source><translation>El modelo integrado puede practicar con sus mensajes para parecerse más a su forma de hablar.</translation></message>
<message><source>The learned voice is forgotten.</source><translation>Se olvidó la voz aprendida.</translation></message>
<message><source>The learned voice rests while another model is chosen in Settings.</source><translation>La voz aprendida no se usa mientras haya otro modelo elegido en Ajustes.</translation></message>
<message><source>The learned voice rests, because some of the messages behind it no longer count.</source><translation>La voz aprendida no se usa, porque algunos de los mensajes en que se basa ya no cuentan.</translation></message>
<message><source>Their messages stay, and the voice can be learned again.</source><translation>Sus mensajes se conservan, y la voz se puede volver a aprender.</translation></message>
<message><source>Their voice</source><translation>Su voz</translation></message>
<message><source>This voice was learned for an earlier way of writing replies. Learn it again to use it.</source><translation>Esta voz se aprendió para una forma anterior de escribir respuestas. Hay que aprenderla de nuevo para usarla.</translation></message>
<message><source>Use the learned voice again</source><translation>Volver a usar la voz aprendida</translation></message>
</context>
<context><name>LinkPrompt</name>
<message><source>Address</source><translation>Dirección</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Open</source><translation>Abrir</translation></message>
<message><source>Open this link?</source><translation>¿Abrir este enlace?</translation></message>
</context>
<context><name>ListedChat</name>
<message><source>Messages: {count}</source><translation>Mensajes: {count}</translation></message>
<message><source>Swap</source><translation>Intercambiar</translation></message>
<message><source>This is {name}, who is already here</source><translation>Es {name}, que ya está aquí</translation></message>
<message><source>You are {me}</source><translation>Tú eres {me}</translation></message>
</context>
<context><name>Listing</name>
<message><source>Chats</source><translation>Chats</translation></message>
</context>
<context><name>LockController</name>
<message><source>A voice message has not been sent. If you close the window again, it is lost.</source><translation>Hay un mensaje de voz sin enviar. Si vuelves a cerrar la ventana, se perderá.</translation></message>
<message><source>Please note</source><translation>Aviso</translation></message>
<message><source>The passcode is set. Ctrl+L locks the chats.</source><translation>El código de acceso está activado. Ctrl+L bloquea los chats.</translation></message>
<message><source>The passcode was removed.</source><translation>Se quitó el código de acceso.</translation></message>
<message><source>What you brought here will be opened after unlocking.</source><translation>Lo que has traído se abrirá al desbloquear.</translation></message>
<message><source>Work that you began is being finished first. The chats stay hidden meanwhile.</source><translation>Primero se termina la tarea que empezaste. Mientras tanto, los chats siguen ocultos.</translation></message>
</context>
<context><name>LockScreen</name>
<message><source>Back</source><translation>Atrás</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Enter your passcode</source><translation>Escribe tu código de acceso</translation></message>
<message><source>Forgot your passcode?</source><translation>¿Olvidaste el código?</translation></message>
<message><source>Passcode</source><translation>Código de acceso</translation></message>
<message><source>Recovery key</source><translation>Clave de recuperación</translation></message>
<message><source>Starting…</source><translation>Empezando…</translation></message>
<message><source>Type the key that you saved or printed when you set the passcode, and choose a new passcode. Without one of the two, nobody can open these chats.</source><translation>Escribe la clave que guardaste o imprimiste al poner el código, y elige un código nuevo. Sin la clave ni el código, nadie puede abrir estos chats.</translation></message>
<message><source>Unlock</source><translation>Desbloquear</translation></message>
<message><source>Use your recovery key</source><translation>Usa tu clave de recuperación</translation></message>
</context>
<context><name>LookEditor</name>
<message><source>A real person has no drawn face unless you pick one.</source><translation>Una persona real no tiene rostro dibujado, salvo que tú elijas uno.</translation></message>
<message><source>Back to initials</source><translation>Volver a las iniciales</translation></message>
<message><source>Back to the drawn face</source><translation>Volver al dibujo</translation></message>
<message><source>Choose a picture</source><translation>Elige una imagen</translation></message>
<message><source>Colour</source><translation>Color</translation></message>
<message><source>Pick a drawn face</source><translation>Elegir un dibujo</translation></message>
<message><source>Picture for this emotion…</source><translation>Imagen para esta emoción…</translation></message>
<message><source>Pictures</source><translation>Imágenes</translation></message>
<message><source>Shuffle</source><translation>Al azar</translation></message>
<message><source>That file can't be opened as a picture; choose a JPEG or a PNG.</source><translation>Ese archivo no se puede abrir como imagen; elige un JPEG o un PNG.</translation></message>
<message><source>Use a photo…</source><translation>Usar una foto…</translation></message>
</context>
<context><name>LossCurve</name>
<message><source>How much their words surprise the model; lower is better</source><translation>Cuánto sorprenden sus palabras al modelo; cuanto menos, mejor</translation></message>
</context>
<context><name>MainWindow</name>
<message><source>Quit</source><translation>Salir</translation></message>
<message><source>Quit without sending?</source><translation>¿Salir sin enviar?</translation></message>
<message><source>Your voice message to {name} has not been sent, and will be lost.</source><translation>Tu mensaje de voz para {name} no se ha enviado y se perderá.</translation></message>
</context>
<context><name>MediaSheet</name>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Show more</source><translation>Mostrar más</translation></message>
</context>
<context><name>Memories</name>
<message><source>A year ago</source><translation>Hace un año</translation></message>
<message><source>Add to favourites</source><translation>Añadir a favoritos</translation></message>
<message><source>Added to the favourites in Memories.</source><translation>Añadido a los favoritos de Recuerdos.</translation></message>
<message><source>Remove from favourites</source><translation>Quitar de favoritos</translation></message>
<message><source>Removed from the favourites.</source><translation>Quitado de los favoritos.</translation></message>
<message><source>Starred. Memories still leaves out avoided topics and times that are put away.</source><translation>Marcado. Recuerdos sigue sin mostrar los temas que evitas ni las épocas apartadas.</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Without a date</source><translation>Sin fecha</translation></message>
<message><source>{count} years ago</source><translation>Hace {count} años</translation></message>
</context>
<context><name>MemoriesSheet</name>
<message><source>Choose a day</source><translation>Elige un día</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Copy text</source><translation>Copiar texto</translation></message>
<message><source>Favourites</source><translation>Favoritos</translation></message>
<message><source>First</source><translation>Inicio</translation></message>
<message><source>Make a book…</source><translation>Crear un libro…</translation></message>
<message><source>Memories</source><translation>Recuerdos</translation></message>
<message><source>Month</source><translation>Mes</translation></message>
<message><source>Next day</source><translation>Día siguiente</translation></message>
<message><source>No favourites yet. Right-click a real message and choose “Add to favourites”.</source><translation>Aún no hay favoritos. Haz clic derecho en un mensaje real y elige «Añadir a favoritos».</translation></message>
<message><source>No messages from this day in other years.</source><translation>No hay mensajes de este día en otros años.</translation></message>
<message><source>No photos to show. They come with a chat that was exported with its media.</source><translation>No hay fotos que mostrar. Llegan con un chat exportado con sus archivos multimedia.</translation></message>
<message><source>No voice messages to show.</source><translation>No hay mensajes de voz que mostrar.</translation></message>
<message><source>Photos</source><translation>Fotos</translation></message>
<message><source>Previous day</source><translation>Día anterior</translation></message>
<message><source>Show in the chat</source><translation>Ver en el chat</translation></message>
<message><source>Show the nearest day with messages</source><translation>Ver el día más cercano con mensajes</translation></message>
<message><source>There are no real messages to show here.</source><translation>No hay mensajes reales que mostrar aquí.</translation></message>
<message><source>This day</source><translation>Este día</translation></message>
<message><source>View the photo</source><translation>Ver la foto</translation></message>
<message><source>Voice</source><translation>Voz</translation></message>
</context>
<context><name>MessageMenu</name>
<message><source>Another reply</source><translation>Otra respuesta</translation></message>
<message><source>Changed. Later replies will learn from it.</source><translation>Cambiado. Las próximas respuestas aprenderán de esto.</translation></message>
<message><source>Copy image</source><translation>Copiar imagen</translation></message>
<message><source>Copy link</source><translation>Copiar enlace</translation></message>
<message><source>Copy selected text</source><translation>Copiar el texto seleccionado</translation></message>
<message><source>Copy text</source><translation>Copiar texto</translation></message>
<message><source>Delete</source><translation>Eliminar</translation></message>
<message><source>Delete selected</source><translation>Eliminar la selección</translation></message>
<message><source>Delete the selected messages ({count})?</source><translation>¿Eliminar los mensajes seleccionados ({count})?</translation></message>
<message><source>Delete this message?</source><translation>¿Eliminar este mensaje?</translation></message>
<message><source>Deleted.</source><translation>Se eliminó.</translation></message>
<message><source>Edit</source><translation>Editar</translation></message>
<message><source>Hidden. Replies will keep away from words like these.</source><translation>Oculto. Las respuestas evitarán palabras como estas.</translation></message>
<message><source>It will also be gone from their memory.</source><translation>También desaparecerá de su memoria.</translation></message>
<message><source>Reply</source><translation>Responder</translation></message>
<message><source>Rewrite the reply in their words.</source><translation>Reescribe la respuesta con sus palabras.</translation></message>
<message><source>Save as…</source><translation>Guardar como…</translation></message>
<message><source>Show again</source><translation>Volver a mostrar</translation></message>
<message><source>Show in folder</source><translation>Mostrar en la carpeta</translation></message>
<message><source>That hurt</source><translation>Eso me dolió</translation></message>
<message><source>They will also be gone from their memory. Messages of the real chat stay.</source><translation>También desaparecerán de su memoria. Los mensajes del chat real se conservan.</translation></message>
<message><source>They'd say it like this</source><translation>Lo diría así</translation></message>
<message><source>They'd say it like this…</source><translation>Lo diría así…</translation></message>
<message><source>This picture can't be read.</source><translation>No se puede leer esta imagen.</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Why this reply</source><translation>Por qué esta respuesta</translation></message>
</context>
<context><name>Messages</name>
<message><source>A hidden message</source><translation>Un mensaje oculto</translation></message>
<message><source>A quote from a time that is put away</source><translation>Una cita de una época apartada</translation></message>
<message><source>Cancelled call</source><translation>Llamada cancelada</translation></message>
<message><source>Contact</source><translation>Contacto</translation></message>
<message><source>Damaged file</source><translation>Archivo dañado</translation></message>
<message><source>Declined call</source><translation>Llamada rechazada</translation></message>
<message><source>Export the chat again with media switched on, then import it.</source><translation>Vuelve a exportar el chat con los archivos multimedia y luego impórtalo.</translation></message>
<message><source>Favourite</source><translation>Favorito</translation></message>
<message><source>File</source><translation>Archivo</translation></message>
<message><source>Fold again or bring back</source><translation>Volver a plegar o recuperar</translation></message>
<message><source>Forwarded from {name}</source><translation>Reenviado de {name}</translation></message>
<message><source>Forwarded message</source><translation>Mensaje reenviado</translation></message>
<message><source>GIF</source><translation>GIF</translation></message>
<message><source>History was cleared</source><translation>Se vació el historial</translation></message>
<message><source>Incoming call</source><translation>Llamada entrante</translation></message>
<message><source>Location</source><translation>Ubicación</translation></message>
<message><source>Look inside or bring back</source><translation>Mirar dentro o recuperar</translation></message>
<message><source>Missed call</source><translation>Llamada perdida</translation></message>
<message><source>Music</source><translation>Música</translation></message>
<message><source>No messages here yet</source><translation>Aún no hay mensajes</translation></message>
<message><source>Not in the export</source><translation>No está en la exportación</translation></message>
<message><source>Notice</source><translation>Aviso</translation></message>
<message><source>Other programs can't read a locked file. The copy that you save is not protected by the passcode.</source><translation>Otros programas no pueden leer un archivo cifrado. El código de acceso no protege la copia que guardes.</translation></message>
<message><source>Outgoing call</source><translation>Llamada saliente</translation></message>
<message><source>Photo</source><translation>Foto</translation></message>
<message><source>Poll</source><translation>Encuesta</translation></message>
<message><source>Put away: {days}</source><translation>Época apartada: {days}</translation></message>
<message><source>Quote from the real chat</source><translation>Cita del chat real</translation></message>
<message><source>Quote from {date}</source><translation>Cita del {date}</translation></message>
<message><source>Real photo from {date}</source><translation>Foto real del {date}</translation></message>
<message><source>Real voice from {date}</source><translation>Su voz real, del {date}</translation></message>
<message><source>Reply</source><translation>Respuesta</translation></message>
<message><source>Save a copy to open it</source><translation>Guarda una copia para abrirlo</translation></message>
<message><source>Save as…</source><translation>Guardar como…</translation></message>
<message><source>Say hello to begin. The replies are an AI simulation.</source><translation>Saluda para empezar. Las respuestas son una simulación con IA.</translation></message>
<message><source>Show in the chat</source><translation>Ver en el chat</translation></message>
<message><source>Show on a map in the browser</source><translation>Ver en un mapa en el navegador</translation></message>
<message><source>Sticker</source><translation>Sticker</translation></message>
<message><source>The data folder is locked; save the copy somewhere else.</source><translation>La carpeta de datos está cifrada; guarda la copia en otro lugar.</translation></message>
<message><source>The message is not in this chat</source><translation>El mensaje no está en este chat</translation></message>
<message><source>The real chat ends here. What follows is an AI simulation.</source><translation>Aquí termina el chat real. Lo que sigue es una simulación con IA.</translation></message>
<message><source>These words come from the real chat. Click to see where.</source><translation>Estas palabras vienen del chat real. Haz clic para ver de dónde.</translation></message>
<message><source>They really sent this. Click to see where.</source><translation>Esto lo envió de verdad. Haz clic para ver dónde.</translation></message>
<message><source>This file could be a program, so a click only shows its folder.</source><translation>Este archivo podría ser un programa, así que al hacer clic solo se muestra su carpeta.</translation></message>
<message><source>This sticker is not in the export, so its emoji stands in.</source><translation>Este sticker no está en la exportación; en su lugar aparece su emoji.</translation></message>
<message><source>This whole chat is an AI simulation.</source><translation>Todo este chat es una simulación con IA.</translation></message>
<message><source>Try again</source><translation>Intentar de nuevo</translation></message>
<message><source>Unread messages</source><translation>Mensajes no leídos</translation></message>
<message><source>Video</source><translation>Video</translation></message>
<message><source>Video message</source><translation>Videomensaje</translation></message>
<message><source>Voice message</source><translation>Mensaje de voz</translation></message>
<message><source>Votes: {count}</source><translation>Votos: {count}</translation></message>
<message><source>edited</source><translation>editado</translation></message>
<message><source>via {name}</source><translation>vía {name}</translation></message>
<message><source>{name} (AI)</source><translation>{name} (IA)</translation></message>
<message><source>{name} changed the auto-delete timer</source><translation>{name} cambió el tiempo de autoeliminación</translation></message>
<message><source>{name} changed the chat's theme</source><translation>{name} cambió el tema del chat</translation></message>
<message><source>{name} changed the group's photo</source><translation>{name} cambió la foto del grupo</translation></message>
<message><source>{name} changed the wallpaper</source><translation>{name} cambió el fondo</translation></message>
<message><source>{name} joined</source><translation>{name} se unió</translation></message>
<message><source>{name} pinned a message</source><translation>{name} fijó un mensaje</translation></message>
<message><source>{name} took a screenshot</source><translation>{name} hizo una captura de pantalla</translation></message>
</context>
<context><name>MoodChart</name>
<message><source>Emotions over time</source><translation>Emociones en el tiempo</translation></message>
<message><source>now</source><translation>ahora</translation></message>
</context>
<context><name>MoodSection</name>
<message><source>As you talk, the course of their feelings will be drawn here.</source><translation>A medida que hables, aquí se irá dibujando cómo se siente.</translation></message>
<message><source>Feelings</source><translation>Sentimientos</translation></message>
<message><source>Trust</source><translation>Confianza</translation></message>
<message><source>{level} of 10</source><translation>{level} de 10</translation></message>
</context>
<context><name>NewPasscode</name>
<message><source>A few unrelated words are hard to guess and easy to remember.</source><translation>Unas palabras sin relación entre sí son difíciles de adivinar y fáciles de recordar.</translation></message>
<message><source>New passcode</source><translation>Código nuevo</translation></message>
<message><source>Password</source><translation>Contraseña</translation></message>
<message><source>The same again</source><translation>Repítelo</translation></message>
</context>
<context><name>NewPersonaSheet</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Character cards</source><translation>Fichas de personaje</translation></message>
<message><source>Choose a SillyTavern card</source><translation>Elige una ficha de SillyTavern</translation></message>
<message><source>Create</source><translation>Crear</translation></message>
<message><source>Description</source><translation>Descripción</translation></message>
<message><source>From a card…</source><translation>Desde una ficha…</translation></message>
<message><source>Name</source><translation>Nombre</translation></message>
<message><source>New persona</source><translation>Nuevo personaje</translation></message>
<message><source>Who they are, and how they write</source><translation>Quién es y cómo escribe</translation></message>
<message><source>With no chat to learn from, they need a language model. You can add real messages later.</source><translation>Sin un chat del que aprender, necesita un modelo de lenguaje. Puedes añadir mensajes reales más adelante.</translation></message>
</context>
<context><name>Notifier</name>
<message><source>New message</source><translation>Mensaje nuevo</translation></message>
<message><source>{name} (AI)</source><translation>{name} (IA)</translation></message>
</context>
<context><name>PagePreview</name>
<message><source>Making the preview…</source><translation>Creando la vista previa…</translation></message>
<message><source>Next page</source><translation>Página siguiente</translation></message>
<message><source>Preview</source><translation>Vista previa</translation></message>
<message><source>Preview: page {page} of the first {count}</source><translation>Vista previa: página {page} de las primeras {count}</translation></message>
<message><source>Previous page</source><translation>Página anterior</translation></message>
</context>
<context><name>PagedList</name>
<message><source>Show more</source><translation>Mostrar más</translation></message>
</context>
<context><name>PasscodeField</name>
<message><source>Caps Lock is on.</source><translation>Bloq Mayús está activado.</translation></message>
<message><source>Hide the passcode</source><translation>Ocultar el código</translation></message>
<message><source>Show the passcode</source><translation>Mostrar el código</translation></message>
</context>
<context><name>PasscodeOffer</name>
<message><source>Anyone who uses this computer can read these chats. A passcode locks them.</source><translation>Cualquiera que use este ordenador puede leer estos chats. Un código de acceso los protege.</translation></message>
<message><source>Not now</source><translation>Ahora no</translation></message>
<message><source>Set a passcode</source><translation>Poner un código</translation></message>
</context>
<context><name>PasscodeSheet</name>
<message><source>Anyone who uses this computer will be able to read your chats again.</source><translation>Cualquiera que use este ordenador podrá volver a leer tus chats.</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Change the passcode</source><translation>Cambiar el código</translation></message>
<message><source>Change the passcode…</source><translation>Cambiar el código…</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Current passcode</source><translation>Código actual</translation></message>
<message><source>Decrypting your chats</source><translation>Descifrando tus chats</translation></message>
<message><source>Lock if unused for</source><translation>Bloquear si no se usa en</translation></message>
<message><source>Never</source><translation>Nunca</translation></message>
<message><source>New recovery key</source><translation>Nueva clave de recuperación</translation></message>
<message><source>New recovery key…</source><translation>Nueva clave de recuperación…</translation></message>
<message><source>Next</source><translation>Siguiente</translation></message>
<message><source>Passcode</source><translation>Código de acceso</translation></message>
<message><source>Remove</source><translation>Quitar</translation></message>
<message><source>Remove the passcode</source><translation>Quitar el código</translation></message>
<message><source>Remove the passcode…</source><translation>Quitar el código…</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>The old key will no longer open these chats. It still opens earlier backups.</source><translation>La clave anterior dejará de abrir estos chats. Seguirá abriendo las copias anteriores.</translation></message>
<message><source>The passcode was changed.</source><translation>Se cambió el código de acceso.</translation></message>
<message><source>The recovery key stays the same. Earlier backups keep the passcode that they were made with.</source><translation>La clave de recuperación no cambia. Las copias anteriores conservan el código con el que se hicieron.</translation></message>
<message><source>The recovery key was replaced.</source><translation>Se sustituyó la clave de recuperación.</translation></message>
<message><source>Your chats are encrypted. Ctrl+L locks them at once.</source><translation>Tus chats están cifrados. Ctrl+L los bloquea al instante.</translation></message>
<message><source>{minutes} min</source><translation>{minutes} min</translation></message>
</context>
<context><name>PlacesSheet</name>
<message><source>Add a place inside</source><translation>Añadir un lugar dentro</translation></message>
<message><source>Add a world</source><translation>Añadir un mundo</translation></message>
<message><source>Add an object</source><translation>Añadir un objeto</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Deleted.</source><translation>Se eliminó.</translation></message>
<message><source>Everything in it goes too.</source><translation>También se quita todo lo que contiene.</translation></message>
<message><source>Forget all</source><translation>Olvidar todo</translation></message>
<message><source>None yet. They learn a game's scene when they enter it, or you can add places yourself.</source><translation>Aún no hay ninguno. Aprende la escena de un juego al entrar en ella, o puedes añadir lugares tú.</translation></message>
<message><source>Options for: {place}</source><translation>Opciones de: {place}</translation></message>
<message><source>Places they know</source><translation>Lugares que conoce</translation></message>
<message><source>Remove</source><translation>Quitar</translation></message>
<message><source>Remove “{place}”?</source><translation>¿Quitar «{place}»?</translation></message>
<message><source>Rename</source><translation>Cambiar el nombre</translation></message>
<message><source>What they saw lately</source><translation>Lo que vio hace poco</translation></message>
</context>
<context><name>Plan</name>
<message><source>Drag yourself, or walk with the arrow keys.</source><translation>Arrastra tu figura o camina con las flechas del teclado.</translation></message>
<message><source>The scene from above</source><translation>La escena desde arriba</translation></message>
<message><source>You</source><translation>Tú</translation></message>
</context>
<context><name>ProfilePanel</name>
<message><source>Close profile</source><translation>Cerrar el perfil</translation></message>
<message><source>Edit profile</source><translation>Editar el perfil</translation></message>
<message><source>Profile</source><translation>Perfil</translation></message>
</context>
<context><name>ProfileSheet</name>
<message><source>Background</source><translation>Historia</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Details</source><translation>Detalles</translation></message>
<message><source>Edit profile</source><translation>Editar el perfil</translation></message>
<message><source>Every persona knows your background. An imported one calls you by your name in that chat.</source><translation>Todos los personajes conocen tu historia. Los importados te llaman por el nombre que tienes en su chat.</translation></message>
<message><source>Look</source><translation>Aspecto</translation></message>
<message><source>My profile</source><translation>Mi perfil</translation></message>
<message><source>Name</source><translation>Nombre</translation></message>
<message><source>Place</source><translation>Lugar</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>The background is anything about them that the chat doesn't say. They keep it in mind.</source><translation>La historia es todo lo que el chat no cuenta de esta persona. Lo tendrá en cuenta.</translation></message>
</context>
<context><name>ProgressBar</name>
<message><source>Progress</source><translation>Progreso</translation></message>
</context>
<context><name>ProviderPage</name>
<message><source>A GGUF file of my own…</source><translation>Un archivo GGUF propio…</translation></message>
<message><source>Asking for one word; nothing from your chats is sent…</source><translation>Pidiendo una sola palabra; no se envía nada de tus chats…</translation></message>
<message><source>Asking for the list of models…</source><translation>Pidiendo la lista de modelos…</translation></message>
<message><source>Choose a GGUF model</source><translation>Elige un modelo GGUF</translation></message>
<message><source>Chosen automatically</source><translation>Elección automática</translation></message>
<message><source>List the models</source><translation>Ver los modelos</translation></message>
<message><source>Test</source><translation>Probar</translation></message>
<message><source>The server lists no models; type the model's name.</source><translation>El servidor no muestra ningún modelo; escribe el nombre del modelo.</translation></message>
<message><source>{model} ({size})</source><translation>{model} ({size})</translation></message>
</context>
<context><name>PutAwayList</name>
<message><source>Bring back</source><translation>Recuperar</translation></message>
<message><source>Choose the days…</source><translation>Elegir los días…</translation></message>
<message><source>From {day}. For a single day, pick it again.</source><translation>Desde el {day}. Si es un solo día, elígelo otra vez.</translation></message>
<message><source>The first day to put away</source><translation>Primer día que apartar</translation></message>
<message><source>The last day to put away</source><translation>Último día que apartar</translation></message>
<message><source>They will know nothing of those days, and the chat shows them folded. Nothing is deleted.</source><translation>No sabrá nada de esos días, y en el chat aparecerán plegados. No se elimina nada.</translation></message>
<message><source>To the end</source><translation>Hasta el final</translation></message>
</context>
<context><name>PutAwaySheet</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Put a time away</source><translation>Apartar una época</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
</context>
<context><name>RecordingBar</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Recorded</source><translation>Grabado</translation></message>
<message><source>Recording a voice message</source><translation>Grabando un mensaje de voz</translation></message>
<message><source>Send the voice message</source><translation>Enviar el mensaje de voz</translation></message>
<message><source>Stop recording</source><translation>Detener la grabación</translation></message>
</context>
<context><name>RecoveryKeyView</name>
<message><source>If you forget the passcode, choose “Forgot your passcode?” on the lock screen, and type this key.</source><translation>Si olvidas el código, elige «¿Olvidaste el código?» en la pantalla de bloqueo y escribe esta clave.</translation></message>
<message><source>If you forget the passcode, only this key can open your chats. Nobody else has a copy.</source><translation>Si olvidas el código, solo esta clave puede abrir tus chats. Nadie más tiene una copia.</translation></message>
<message><source>Keep it away from this computer: on paper, or on a stick. Whoever has it can read the chats.</source><translation>Guárdala lejos de este ordenador: en papel o en una memoria USB. Quien la tenga puede leer los chats.</translation></message>
<message><source>Print…</source><translation>Imprimir…</translation></message>
<message><source>Recovery key</source><translation>Clave de recuperación</translation></message>
<message><source>Save to a file…</source><translation>Guardar en archivo…</translation></message>
<message><source>Saved as {name}.</source><translation>Se guardó como {name}.</translation></message>
</context>
<context><name>RestoreSheet</name>
<message><source>Backups</source><translation>Copias de seguridad</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Choose a backup</source><translation>Elige una copia de seguridad</translation></message>
<message><source>Finish or cancel this restore first.</source><translation>Primero termina o cancela esta restauración.</translation></message>
<message><source>Here already. {details}</source><translation>Ya está aquí. {details}</translation></message>
<message><source>Here as {name}. {details}</source><translation>Está aquí como {name}. {details}</translation></message>
<message><source>In the backup. {details}</source><translation>En la copia. {details}</translation></message>
<message><source>Keep both</source><translation>Conservar ambos</translation></message>
<message><source>Keep the one that is here</source><translation>Conservar el que está aquí</translation></message>
<message><source>Made on {date}</source><translation>Creada el {date}</translation></message>
<message><source>Messages: {count}</source><translation>Mensajes: {count}</translation></message>
<message><source>Messages: {count}, up to {date}</source><translation>Mensajes: {count}, hasta el {date}</translation></message>
<message><source>Open</source><translation>Abrir</translation></message>
<message><source>Password, passcode or recovery key</source><translation>Contraseña, código o clave de recuperación</translation></message>
<message><source>Replace</source><translation>Reemplazar</translation></message>
<message><source>Replace it with the backup</source><translation>Reemplazarlo por la copia</translation></message>
<message><source>Replace with the backup?</source><translation>¿Reemplazar por la copia?</translation></message>
<message><source>Restore</source><translation>Restaurar</translation></message>
<message><source>Restore a backup</source><translation>Restaurar una copia</translation></message>
<message><source>Restored: {names}.</source><translation>Se restauró: {names}.</translation></message>
<message><source>Starting…</source><translation>Empezando…</translation></message>
<message><source>The chat here is damaged. The backup takes its place.</source><translation>El chat que hay aquí está dañado. La copia ocupará su lugar.</translation></message>
<message><source>The chats stay as they are.</source><translation>Los chats se quedan como están.</translation></message>
<message><source>This backup is encrypted. Type its password, or the passcode that the chats had when it was made, or their recovery key.</source><translation>Esta copia está cifrada. Escribe su contraseña, el código de acceso que tenían los chats cuando se creó o su clave de recuperación.</translation></message>
<message><source>This is a safety copy. It brings back what was deleted, and keeps what came since.</source><translation>Esta es una copia automática. Recupera lo que se eliminó y conserva lo que llegó después.</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>Whatever was imported or said since the backup is removed in: {names}.</source><translation>Todo lo que se importó o se dijo después de la copia se quitará de: {names}.</translation></message>
</context>
<context><name>ResultSheet</name>
<message><source>After</source><translation>Después</translation></message>
<message><source>Before</source><translation>Antes</translation></message>
<message><source>Before and after</source><translation>Antes y después</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Go back</source><translation>Volver a la anterior</translation></message>
<message><source>Keep it</source><translation>Conservarla</translation></message>
<message><source>Surprise at their unseen messages: {before} before, {after} after.</source><translation>Sorpresa ante mensajes suyos no vistos: {before} antes, {after} después.</translation></message>
<message><source>Their real reply</source><translation>Su respuesta real</translation></message>
<message><source>You wrote</source><translation>Tú escribiste</translation></message>
</context>
<context><name>Review</name>
<message><source>Mend any misread words, set who wrote each message, and remove what is no message.</source><translation>Corrige las palabras mal leídas, indica quién escribió cada mensaje y quita lo que no sea un mensaje.</translation></message>
</context>
<context><name>ReviewLine</name>
<message><source>Message</source><translation>Mensaje</translation></message>
<message><source>Remove</source><translation>Quitar</translation></message>
<message><source>Who wrote it</source><translation>Quién lo escribió</translation></message>
<message><source>You</source><translation>Tú</translation></message>
</context>
<context><name>SaveJob</name>
<message><source>Saved as {name}.</source><translation>Se guardó como {name}.</translation></message>
</context>
<context><name>Search</name>
<message><source>Chats</source><translation>Chats</translation></message>
<message><source>Messages found: {count}</source><translation>Mensajes encontrados: {count}</translation></message>
<message><source>No message has these words</source><translation>Ningún mensaje tiene estas palabras</translation></message>
<message><source>Related messages</source><translation>Mensajes relacionados</translation></message>
<message><source>Searching…</source><translation>Buscando…</translation></message>
<message><source>The latest {count} found</source><translation>Resultados más recientes: {count}</translation></message>
</context>
<context><name>SelfPlay</name>
<message><source>A character card could not be read</source><translation>No se pudo leer una ficha de personaje</translation></message>
<message><source>Import a chat or make a persona first.</source><translation>Primero importa un chat o crea un personaje.</translation></message>
<message><source>The usual model</source><translation>El modelo habitual</translation></message>
</context>
<context><name>SelfPlayMenu</name>
<message><source>Both personas and their chats stay.</source><translation>Los dos personajes y sus chats se conservan.</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Delete</source><translation>Eliminar</translation></message>
<message><source>Delete this self-play?</source><translation>¿Eliminar este autodiálogo?</translation></message>
<message><source>Deleted.</source><translation>Se eliminó.</translation></message>
<message><source>Delete…</source><translation>Eliminar…</translation></message>
<message><source>Export…</source><translation>Exportar…</translation></message>
<message><source>Options</source><translation>Opciones</translation></message>
<message><source>Options…</source><translation>Opciones…</translation></message>
<message><source>Pause</source><translation>Pausar</translation></message>
<message><source>Pin</source><translation>Fijar</translation></message>
<message><source>Play</source><translation>Reanudar</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>Stop at a goodbye or a loop</source><translation>Parar si se despiden o se repiten</translation></message>
<message><source>Unpin</source><translation>Dejar de fijar</translation></message>
<message><source>Who writes for {name}</source><translation>Quién escribe por {name}</translation></message>
</context>
<context><name>SelfPlayPane</name>
<message><source>Copy</source><translation>Copiar</translation></message>
<message><source>Go on</source><translation>Continuar</translation></message>
<message><source>It came to a natural close.</source><translation>Terminó de forma natural.</translation></message>
<message><source>Join in…</source><translation>Únete a la conversación…</translation></message>
<message><source>One more turn</source><translation>Un turno más</translation></message>
<message><source>Pause</source><translation>Pausar</translation></message>
<message><source>Play</source><translation>Reanudar</translation></message>
<message><source>Retry</source><translation>Reintentar</translation></message>
<message><source>Send</source><translation>Enviar</translation></message>
<message><source>Settings</source><translation>Ajustes</translation></message>
<message><source>That was the last turn.</source><translation>Ese fue el último turno.</translation></message>
<message><source>They began to repeat themselves.</source><translation>Empezaron a repetirse.</translation></message>
<message><source>They said goodbye.</source><translation>Se despidieron.</translation></message>
</context>
<context><name>SendSheet</name>
<message><source>A saved chat? Import it</source><translation>¿Un chat guardado? Impórtalo</translation></message>
<message><source>Add a caption…</source><translation>Añade un comentario…</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>No model is shown the photo, so say in the caption what is in it.</source><translation>La foto no se muestra a ningún modelo, así que escribe qué hay en ella.</translation></message>
<message><source>Screenshots of a chat? Import them</source><translation>¿Capturas de un chat? Impórtalas</translation></message>
<message><source>Send</source><translation>Enviar</translation></message>
<message><source>Send to {name}</source><translation>Enviar a {name}</translation></message>
<message><source>The model is shown the photo, without its place, date or camera.</source><translation>La foto se muestra al modelo, sin lugar, fecha ni cámara.</translation></message>
</context>
<context><name>SetPasscodeSheet</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Encrypting your chats</source><translation>Cifrando tus chats</translation></message>
<message><source>Exports in the app's raw folder are encrypted too. Those that you keep elsewhere, and earlier backups, stay readable until you delete them.</source><translation>También se cifran las exportaciones de la carpeta raw de la aplicación. Las que guardes en otro sitio, y las copias anteriores, se podrán leer hasta que las borres.</translation></message>
<message><source>It encrypts your chats, with their photos and recordings, and every backup from now on.</source><translation>Cifra tus chats, con sus fotos y grabaciones, y todas las copias de seguridad a partir de ahora.</translation></message>
<message><source>Next</source><translation>Siguiente</translation></message>
<message><source>Set a passcode</source><translation>Poner un código</translation></message>
<message><source>Set the passcode</source><translation>Poner el código</translation></message>
</context>
<context><name>SettingRow</name>
<message><source>Choose a folder</source><translation>Elige una carpeta</translation></message>
</context>
<context><name>SettingsSheet</name>
<message><source>Advanced</source><translation>Otros</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Chat</source><translation>Chat</translation></message>
<message><source>Games</source><translation>Juegos</translation></message>
<message><source>I agree</source><translation>Acepto</translation></message>
<message><source>Parts of your chat will leave this computer</source><translation>Partes de tu chat saldrán de este equipo</translation></message>
<message><source>Replies</source><translation>Modelo</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>Settings</source><translation>Ajustes</translation></message>
<message><source>This provider needs an address; type it and save again.</source><translation>Este proveedor necesita una dirección; escríbela y guarda de nuevo.</translation></message>
<message><source>Window</source><translation>Vista</translation></message>
</context>
<context><name>SharedMedia</name>
<message><source>Files</source><translation>Archivos</translation></message>
<message><source>GIFs</source><translation>GIF</translation></message>
<message><source>Links</source><translation>Enlaces</translation></message>
<message><source>Music</source><translation>Música</translation></message>
<message><source>Photos</source><translation>Fotos</translation></message>
<message><source>Shared media</source><translation>Archivos compartidos</translation></message>
<message><source>Videos</source><translation>Videos</translation></message>
<message><source>Voice messages</source><translation>Mensajes de voz</translation></message>
</context>
<context><name>Sheet</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Copy details</source><translation>Copiar detalles</translation></message>
<message><source>OK</source><translation>Aceptar</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
</context>
<context><name>SourcesSheet</name>
<message><source>A model wrote this after reading these real messages. Click one to see it in the chat.</source><translation>Un modelo escribió esto tras leer estos mensajes reales. Haz clic en uno para verlo en el chat.</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Neither they nor a model wrote this: it is a stock line of the app's own.</source><translation>Esto no lo escribió ni la persona ni un modelo: es una frase fija de la aplicación.</translation></message>
<message><source>No model wrote this: it repeats something that they really said. Click to see where.</source><translation>Esto no lo escribió un modelo: repite algo que dijo de verdad. Haz clic para ver dónde.</translation></message>
<message><source>They really sent this. The app chose it for what you wrote. Click to see where.</source><translation>Esto lo envió de verdad. La aplicación lo eligió por lo que escribiste. Haz clic para ver dónde.</translation></message>
<message><source>This reply drew on no particular message of the real chat.</source><translation>Esta respuesta no se basó en ningún mensaje concreto del chat real.</translation></message>
<message><source>Why this reply</source><translation>Por qué esta respuesta</translation></message>
</context>
<context><name>SpeechBar</name>
<message><source>Download</source><translation>Descargar</translation></message>
<message><source>Not now</source><translation>Ahora no</translation></message>
<message><source>One download of {size} lets your voice messages be understood, on this computer.</source><translation>Una descarga de {size} permite entender tus mensajes de voz, en este equipo.</translation></message>
<message><source>Starting…</source><translation>Empezando…</translation></message>
</context>
<context><name>StartSheet</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>None: they are themselves</source><translation>Ninguno: tal como son</translation></message>
<message><source>Roles</source><translation>Roles</translation></message>
<message><source>Self-play</source><translation>Autodiálogo</translation></message>
<message><source>Start</source><translation>Empezar</translation></message>
<message><source>Stop at a goodbye or a loop</source><translation>Parar si se despiden o se repiten</translation></message>
<message><source>Templates…</source><translation>Plantillas…</translation></message>
<message><source>Topic</source><translation>Tema</translation></message>
<message><source>Turns</source><translation>Turnos</translation></message>
<message><source>Turns: {count}</source><translation>Turnos: {count}</translation></message>
<message><source>Two personas talk, or one with itself. Your own chats are not changed.</source><translation>Hablan dos personajes, o uno consigo mismo. Tus propios chats no cambian.</translation></message>
<message><source>What they talk about</source><translation>De qué hablan</translation></message>
<message><source>Who answers</source><translation>Quién responde</translation></message>
<message><source>Who begins</source><translation>Quién empieza</translation></message>
<message><source>Who writes for the first</source><translation>Quién escribe por el primero</translation></message>
<message><source>Who writes for the second</source><translation>Quién escribe por el segundo</translation></message>
</context>
<context><name>Swapping</name>
<message><source>Swap</source><translation>Intercambiar</translation></message>
<message><source>Swap sides?</source><translation>¿Intercambiar los lados?</translation></message>
<message><source>The real messages shown as yours become theirs, and theirs become yours. Their style, mood and facts are learned again from the other side. No message is deleted.</source><translation>Los mensajes reales que aparecen como tuyos pasan a ser suyos, y los suyos, tuyos. Su estilo, su ánimo y sus datos se aprenden de nuevo desde el otro lado. No se elimina ningún mensaje.</translation></message>
<message><source>The sides were swapped.</source><translation>Se intercambiaron los lados.</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
</context>
<context><name>TemplateEditor</name>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Edit the template</source><translation>Editar la plantilla</translation></message>
<message><source>First role</source><translation>Primer rol</translation></message>
<message><source>How it begins</source><translation>Cómo empieza</translation></message>
<message><source>New template</source><translation>Nueva plantilla</translation></message>
<message><source>Save</source><translation>Guardar</translation></message>
<message><source>Second role</source><translation>Segundo rol</translation></message>
<message><source>Short description</source><translation>Descripción breve</translation></message>
<message><source>The scene, which both know</source><translation>La escena, que ambos conocen</translation></message>
<message><source>Title</source><translation>Título</translation></message>
<message><source>What the first one does</source><translation>Qué hace el primero</translation></message>
<message><source>What the second one does</source><translation>Qué hace el segundo</translation></message>
<message><source>Write {topic} for the topic, {name} for the speaker and {other} for the one across.</source><translation>Escribe {topic} para el tema, {name} para quien habla y {other} para quien escucha.</translation></message>
</context>
<context><name>TemplatesSheet</name>
<message><source>Choose a template</source><translation>Elige una plantilla</translation></message>
<message><source>Delete</source><translation>Eliminar</translation></message>
<message><source>Delete {title}?</source><translation>¿Eliminar «{title}»?</translation></message>
<message><source>Deleted.</source><translation>Se eliminó.</translation></message>
<message><source>Done</source><translation>Listo</translation></message>
<message><source>Edit…</source><translation>Editar…</translation></message>
<message><source>If you made it by editing one of the app's templates, that one comes back.</source><translation>Si la creaste editando una plantilla de la aplicación, volverá la original.</translation></message>
<message><source>Import…</source><translation>Importar…</translation></message>
<message><source>New…</source><translation>Nueva…</translation></message>
<message><source>Role templates</source><translation>Plantillas de roles</translation></message>
<message><source>Save the template</source><translation>Guardar la plantilla</translation></message>
<message><source>Save to a file…</source><translation>Guardar en archivo…</translation></message>
<message><source>Saved to {path}</source><translation>Se guardó en {path}</translation></message>
<message><source>Template</source><translation>Plantilla</translation></message>
<message><source>{title} (yours)</source><translation>{title} (tuya)</translation></message>
</context>
<context><name>TopBar</name>
<message><source>Back</source><translation>Atrás</translation></message>
<message><source>Chat menu</source><translation>Menú del chat</translation></message>
<message><source>Memories</source><translation>Recuerdos</translation></message>
<message><source>Mood: {emotion}</source><translation>Ánimo: {emotion}</translation></message>
<message><source>Profile</source><translation>Perfil</translation></message>
<message><source>Search in this chat</source><translation>Buscar en este chat</translation></message>
<message><source>simulation</source><translation>simulación</translation></message>
<message><source>simulation, as of {date}</source><translation>simulación, hasta el {date}</translation></message>
<message><source>typing</source><translation>escribiendo</translation></message>
</context>
<context><name>TrainingSheet</name>
<message><source>Another voice is being learned; wait for it to finish, or cancel it.</source><translation>Se está aprendiendo otra voz; espera a que termine o cancélala.</translation></message>
<message><source>As planned before</source><translation>Como estaba previsto</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Learn their voice</source><translation>Aprender su voz</translation></message>
<message><source>Start</source><translation>Empezar</translation></message>
<message><source>The built-in model practises on their real messages, on this computer. The result is kept only if it does better on conversations that it has not seen, and you can always go back.</source><translation>El modelo integrado practica con sus mensajes reales, en este equipo. El resultado solo se conserva si mejora en conversaciones que no ha visto, y siempre puedes volver atrás.</translation></message>
<message><source>Time to spend</source><translation>Tiempo que dedicar</translation></message>
<message><source>Up to 15 minutes</source><translation>Hasta 15 minutos</translation></message>
<message><source>Up to a night</source><translation>Hasta una noche</translation></message>
<message><source>Up to an hour</source><translation>Hasta una hora</translation></message>
<message><source>Working out how long it would take…</source><translation>Calculando cuánto tardaría…</translation></message>
<message><source>You can close this and go on chatting. If you cancel or quit, it can go on later.</source><translation>Puedes cerrar esto y seguir conversando. Si cancelas o sales, podrá continuar más tarde.</translation></message>
</context>
<context><name>TrashSheet</name>
<message><source>A deleted fact</source><translation>Un dato eliminado</translation></message>
<message><source>A learned voice</source><translation>Una voz aprendida</translation></message>
<message><source>A removed place</source><translation>Un lugar quitado</translation></message>
<message><source>A role template</source><translation>Una plantilla de roles</translation></message>
<message><source>A self-play</source><translation>Un autodiálogo</translation></message>
<message><source>An import that was undone</source><translation>Una importación deshecha</translation></message>
<message><source>Bring back</source><translation>Recuperar</translation></message>
<message><source>Bringing it back…</source><translation>Recuperando…</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Deleted messages</source><translation>Mensajes eliminados</translation></message>
<message><source>Erase</source><translation>Borrar</translation></message>
<message><source>Erase it now?</source><translation>¿Borrarlo ahora?</translation></message>
<message><source>Erase now</source><translation>Borrar ahora</translation></message>
<message><source>It can't be brought back afterwards.</source><translation>Después no se podrá recuperar.</translation></message>
<message><source>It is back.</source><translation>Ya está de vuelta.</translation></message>
<message><source>Nothing was deleted lately.</source><translation>No se ha eliminado nada últimamente.</translation></message>
<message><source>Recently deleted</source><translation>Eliminado hace poco</translation></message>
<message><source>The chat before it was replaced</source><translation>El chat antes de reemplazarlo</translation></message>
<message><source>The simulated chat</source><translation>El chat simulado</translation></message>
<message><source>Two personas before they were joined</source><translation>Dos personajes antes de unirlos</translation></message>
<message><source>Undo</source><translation>Deshacer</translation></message>
<message><source>What they saw lately</source><translation>Lo que vio hace poco</translation></message>
<message><source>What you delete stays here for {days} days. Deleting a person erases all of theirs at once.</source><translation>Lo que eliminas se guarda aquí durante {days} días. Al eliminar a una persona, todo lo suyo se borra de inmediato.</translation></message>
<message><source>You can undo this for {days} days, under Recently deleted.</source><translation>Puedes deshacerlo durante {days} días, en «Eliminado hace poco».</translation></message>
</context>
<context><name>TwoSides</name>
<message><source>Also make a persona of me</source><translation>Crear también un personaje de mí</translation></message>
<message><source>Swap</source><translation>Intercambiar</translation></message>
<message><source>The file does not say who is who; swap the two if this is wrong.</source><translation>El archivo no dice quién es quién; si no es correcto, intercambia los lados.</translation></message>
<message><source>The one you'll talk to</source><translation>Con quien hablarás</translation></message>
<message><source>You</source><translation>Tú</translation></message>
</context>
<context><name>UnopenedSheet</name>
<message><source>A copy of the real messages, without media, can be made into a new chat.</source><translation>Se puede crear un chat nuevo con una copia de los mensajes reales, sin fotos ni grabaciones.</translation></message>
<message><source>A newer version of the app saved this chat. It is unharmed: update to open it.</source><translation>Este chat lo guardó una versión más reciente de la aplicación. Está intacto: actualízala para abrirlo.</translation></message>
<message><source>All that is left of this chat is erased for good: the damaged file, which an expert might still read, its photos and recordings, its self-plays, and the app's copy of the real messages. Your backups and the files that you imported from are not touched.</source><translation>Se borra para siempre todo lo que queda de este chat: el archivo dañado, que un experto quizá aún podría leer, sus fotos y grabaciones, sus autodiálogos y la copia de los mensajes reales que guarda la aplicación. Tus copias de seguridad y los archivos desde los que importaste no se tocan.</translation></message>
<message><source>Both personas and their chats stay.</source><translation>Los dos personajes y sus chats se conservan.</translation></message>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Delete</source><translation>Eliminar</translation></message>
<message><source>Delete {name}?</source><translation>¿Eliminar «{name}»?</translation></message>
<message><source>Deleted.</source><translation>Se eliminó.</translation></message>
<message><source>Delete…</source><translation>Eliminar…</translation></message>
<message><source>Recover the real messages…</source><translation>Recuperar los mensajes reales…</translation></message>
<message><source>Restore a backup…</source><translation>Restaurar una copia…</translation></message>
<message><source>Show in folder</source><translation>Mostrar en la carpeta</translation></message>
<message><source>The chat is no longer damaged, so it was not deleted.</source><translation>El chat ya no está dañado, así que no se eliminó.</translation></message>
<message><source>The file that holds this chat is damaged or missing. The app has left it alone.</source><translation>El archivo que guarda este chat está dañado o no aparece. La aplicación no lo ha tocado.</translation></message>
<message><source>Try again</source><translation>Intentar de nuevo</translation></message>
</context>
<context><name>Viewer</name>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Copy image</source><translation>Copiar imagen</translation></message>
<message><source>Next</source><translation>Siguiente</translation></message>
<message><source>Previous</source><translation>Anterior</translation></message>
<message><source>Save as…</source><translation>Guardar como…</translation></message>
<message><source>Show in folder</source><translation>Mostrar en la carpeta</translation></message>
<message><source>This file can't be shown here.</source><translation>Este archivo no se puede mostrar aquí.</translation></message>
</context>
<context><name>VisitSheet</name>
<message><source>Close</source><translation>Cerrar</translation></message>
<message><source>Drag yourself towards {name}. What you say here is kept in your chat.</source><translation>Arrastra tu figura hacia {name}. Lo que digas aquí se guarda en tu chat.</translation></message>
<message><source>If {name} is close enough to see it, ask what just happened.</source><translation>Si {name} está lo bastante cerca para verlo, pregúntale qué acaba de pasar.</translation></message>
<message><source>Meet in a scene</source><translation>Verse en una escena</translation></message>
<message><source>Message</source><translation>Mensaje</translation></message>
<message><source>Send</source><translation>Enviar</translation></message>
<message><source>Touch what is beside you</source><translation>Tocar lo que tienes al lado</translation></message>
<message><source>Try “What is near you?” or “Go to the piano”</source><translation>Prueba «¿Qué hay cerca?» o «Ve al piano»</translation></message>
<message><source>the user touches: {thing}</source><translation>el usuario toca: {thing}</translation></message>
<message><source>{name} (AI) · {place}</source><translation>{name} (IA) · {place}</translation></message>
<message><source>{name} has noticed you, and leaves the first word to you.</source><translation>{name} te ha visto y deja que hables tú primero.</translation></message>
<message><source>{name} is about to speak…</source><translation>{name} está a punto de hablar…</translation></message>
</context>
<context><name>Welcome</name>
<message><source>Bring in a chat with someone you miss</source><translation>Trae un chat con alguien a quien extrañas</translation></message>
<message><source>Choose a folder…</source><translation>Elegir carpeta…</translation></message>
<message><source>Choose files…</source><translation>Elegir archivos…</translation></message>
<message><source>Drop the export's whole folder anywhere on this window.</source><translation>Suelta toda la carpeta de la exportación en cualquier parte de esta ventana.</translation></message>
<message><source>How do I get my chat?</source><translation>¿Cómo consigo mi chat?</translation></message>
<message><source>In its three-dot menu choose “Export chat history”. Tick voice and video messages, and choose JSON.</source><translation>En su menú de tres puntos, elige «Exportar historial del chat». Marca los mensajes de voz y de video, y elige JSON.</translation></message>
<message><source>Main menu</source><translation>Menú principal</translation></message>
<message><source>Open the chat in Telegram Desktop, on a computer.</source><translation>Abre el chat en Telegram Desktop, la versión de escritorio.</translation></message>
<message><source>Select a chat to start messaging</source><translation>Elige un chat para empezar a escribir</translation></message>
<message><source>The demo is fiction: two made-up people.</source><translation>El ejemplo es ficción: dos personas inventadas.</translation></message>
<message><source>Try the demo</source><translation>Probar el ejemplo</translation></message>
<message><source>WhatsApp, Messenger, Signal, SMS and many others work too, and so do screenshots.</source><translation>También sirven WhatsApp, Messenger, Signal, SMS y muchos más, y las capturas de pantalla.</translation></message>
</context>
<context><name>Writing</name>
<message><source>Emoji and laughter</source><translation>Emojis y risas</translation></message>
<message><source>How they write</source><translation>Cómo escribe</translation></message>
<message><source>Languages</source><translation>Idiomas</translation></message>
<message><source>Long messages</source><translation>Mensajes largos</translation></message>
<message><source>Manner</source><translation>Estilo</translation></message>
<message><source>Messages of a line or two</source><translation>Mensajes de una o dos líneas</translation></message>
<message><source>Short messages</source><translation>Mensajes cortos</translation></message>
<message><source>What they call you</source><translation>Cómo te llama</translation></message>
<message><source>When they used to write first</source><translation>Cuándo solía escribir primero</translation></message>
<message><source>Words of their own</source><translation>Palabras muy suyas</translation></message>
<message><source>exclamations</source><translation>exclamaciones</translation></message>
<message><source>full stops</source><translation>con punto final</translation></message>
<message><source>no capitals</source><translation>sin mayúsculas</translation></message>
<message><source>no full stops</source><translation>sin punto final</translation></message>
<message><source>quick to answer</source><translation>responde rápido</translation></message>
<message><source>several in a row</source><translation>varios seguidos</translation></message>
<message><source>stickers</source><translation>stickers</translation></message>
</context>
<context><name>_Person</name>
<message><source>Messages: {count}</source><translation>Mensajes: {count}</translation></message>
<message><source>Not in this file</source><translation>No está en este archivo</translation></message>
</context>
<context><name>_Steps</name>
<message><source>Back</source><translation>Atrás</translation></message>
<message><source>Cancel</source><translation>Cancelar</translation></message>
<message><source>Check your recovery key</source><translation>Comprueba tu clave de recuperación</translation></message>
<message><source>I have kept it</source><translation>Ya la guardé</translation></message>
<message><source>Recovery key</source><translation>Clave de recuperación</translation></message>
<message><source>Type the key from your paper or your file, to be sure that you have it.</source><translation>Escribe la clave desde tu papel o tu archivo, para asegurarte de que la tienes.</translation></message>
<message><source>Your recovery key</source><translation>Tu clave de recuperación</translation></message>
</context>
<context><name>_Title</name>
<message><source>AI</source><translation>IA</translation></message>
<message><source>{name} (AI), {status}</source><translation>{name} (IA), {status}</translation></message>
</context>
<context><name>core</name>
<message><source>A book can't be in “{language}”; use one of these: {all}.</source><translation>Un libro no puede estar en «{language}»; usa uno de estos: {all}.</translation></message>
<message><source>A book holds real messages only, and this chat has none to show; import a chat first.</source><translation>Un libro solo contiene mensajes reales, y este chat no tiene ninguno que mostrar; importa primero un chat.</translation></message>
<message><source>A chat that does not open may have this name too; use an id, which `doctor` lists.</source><translation>Un chat que no se abre podría llamarse igual; usa un identificador de los que muestra `doctor`.</translation></message>
<message><source>A column that was added after the text was left out ({cells}).</source><translation>Se omitió una columna añadida después del texto ({cells}).</translation></message>
<message><source>A command is still using {folder}; let it finish, and try again.</source><translation>Un comando todavía está usando {folder}; deja que termine e inténtalo de nuevo.</translation></message>
<message><source>A data set holds real messages only; export a persona's real chat.</source><translation>Un conjunto de datos solo lleva mensajes reales; exporta el chat real de un personaje.</translation></message>
<message><source>A dedication has at most {limit} characters; shorten it.</source><translation>Una dedicatoria tiene como máximo {limit} caracteres; acórtala.</translation></message>
<message><source>A fact needs between 1 and {limit} characters; write one short sentence.</source><translation>Un dato debe tener entre 1 y {limit} caracteres; escribe una frase corta.</translation></message>
<message><source>A listening ear</source><translation>Alguien que escucha</translation></message>
<message><source>A made-up tale, a few lines each.</source><translation>Un cuento inventado, unas líneas cada uno.</translation></message>
<message><source>A model that you run in the LM Studio app, with its server switched on.</source><translation>Un modelo que ejecutas en la aplicación LM Studio, con su servidor activado.</translation></message>
<message><source>A model that you run in the Ollama app.</source><translation>Un modelo que ejecutas en la aplicación Ollama.</translation></message>
<message><source>A part of the app is missing or damaged ({cause}); install I Miss You again.</source><translation>Falta una parte de la aplicación o está dañada ({cause}); vuelve a instalar I Miss You.</translation></message>
<message><source>A path is a world, then a sector and an arena if you like; give one to three names.</source><translation>Una ruta es un mundo y, si quieres, un sector y una zona; indica de uno a tres nombres.</translation></message>
<message><source>A patient lesson, one step at a time.</source><translation>Una lección con paciencia, paso a paso.</translation></message>
<message><source>A persona may send a message without waiting for yours.</source><translation>Un personaje puede enviarte un mensaje sin esperar al tuyo.</translation></message>
<message><source>A persona needs a description; write who they are and how they talk.</source><translation>Un personaje necesita una descripción; escribe quién es y cómo habla.</translation></message>
<message><source>A persona needs a name; type one and try again.</source><translation>Un personaje necesita un nombre; escribe uno e inténtalo de nuevo.</translation></message>
<message><source>A persona's character slowly shifts as you talk.</source><translation>El carácter de un personaje cambia poco a poco a medida que hablas con él.</translation></message>
<message><source>A place needs a name; type one and try again.</source><translation>Un lugar necesita un nombre; escribe uno e inténtalo de nuevo.</translation></message>
<message><source>A program's guess from {count} of their messages: the share with each emotion. The rest are neutral.</source><translation>Lo que estima un programa a partir de sus mensajes ({count}): qué parte muestra cada emoción. Los demás son neutrales.</translation></message>
<message><source>A self-play has no character card; export one of its personas, or choose another format.</source><translation>Un autodiálogo no tiene ficha de personaje; exporta uno de sus personajes o elige otro formato.</translation></message>
<message><source>A self-play has two sides; name one or two personas, and at most two providers.</source><translation>Un autodiálogo tiene dos lados; indica uno o dos personajes y, como mucho, dos proveedores.</translation></message>
<message><source>A self-play needs a topic; write one of up to {limit} characters.</source><translation>Un autodiálogo necesita un tema; escribe uno de hasta {limit} caracteres.</translation></message>
<message><source>A self-play needs at least one turn; give a whole number above zero.</source><translation>Un autodiálogo necesita al menos un turno; indica un número entero mayor que cero.</translation></message>
<message><source>A site to download models from instead of huggingface.co.</source><translation>Un sitio del que descargar los modelos en lugar de huggingface.co.</translation></message>
<message><source>A title has at most {limit} characters; shorten it.</source><translation>Un título tiene como máximo {limit} caracteres; acórtalo.</translation></message>
<message><source>A voice is being learned; wait for that to end or stop it, and try again.</source><translation>Se está aprendiendo una voz; espera a que termine o detenlo, y vuelve a intentarlo.</translation></message>
<message><source>A voice message ends after {limit} minutes; send it and go on.</source><translation>Un mensaje de voz termina a los {limit} minutos; envíalo y continúa.</translation></message>
<message><source>AI</source><translation>IA</translation></message>
<message><source>Address</source><translation>Dirección</translation></message>
<message><source>Afternoon</source><translation>Tarde</translation></message>
<message><source>Already here: {names}; say what to do with --existing keep, replace or both.</source><translation>Ya hay aquí: {names}; indica qué hacer con --existing keep, replace o both.</translation></message>
<message><source>An export is not encrypted, so {path} would undo the passcode; choose another folder.</source><translation>Las exportaciones no se cifran, así que {path} dejaría sin efecto el código de acceso; elige otra carpeta.</translation></message>
<message><source>An import, an undo or a restore is still running; let it finish, then delete again.</source><translation>Aún se está importando, deshaciendo o restaurando algo; deja que termine y vuelve a eliminar.</translation></message>
<message><source>Anger</source><translation>Enojo</translation></message>
<message><source>Another copy of I Miss You is using this chat; close it and try again.</source><translation>Otra copia de I Miss You está usando este chat; ciérrala e inténtalo de nuevo.</translation></message>
<message><source>Another program is holding {path}; close it and try again.</source><translation>Otro programa está usando {path}; ciérralo e inténtalo de nuevo.</translation></message>
<message><source>Another server</source><translation>Otro servidor</translation></message>
<message><source>Anthropic</source><translation>Anthropic</translation></message>
<message><source>Any server that speaks OpenAI's chat API, such as llama.cpp or vLLM.</source><translation>Cualquier servidor compatible con la API de chat de OpenAI, como llama.cpp o vLLM.</translation></message>
<message><source>At most {limit} files can be sent at a time; choose fewer.</source><translation>Se pueden enviar como máximo {limit} archivos a la vez; elige menos.</translation></message>
<message><source>Azure OpenAI</source><translation>Azure OpenAI</translation></message>
<message><source>Backing up</source><translation>Creando la copia de seguridad</translation></message>
<message><source>Brainstorm</source><translation>Lluvia de ideas</translation></message>
<message><source>Building memory</source><translation>Creando la memoria</translation></message>
<message><source>Built-in model</source><translation>Modelo integrado</translation></message>
<message><source>Characters that no font here has, and that are printed as question marks: {count}.</source><translation>Caracteres que no están en ninguna fuente de este equipo y se imprimen como signos de interrogación: {count}.</translation></message>
<message><source>Chats that were not imported: {count} ({names}); name a person in them with --partner.</source><translation>Chats que no se importaron: {count} ({names}); indica a una persona de ellos con --partner.</translation></message>
<message><source>Checking the backup</source><translation>Comprobando la copia</translation></message>
<message><source>Chroma does not load on this computer, so memory goes by words alone; `doctor` shows what is missing.</source><translation>Chroma no se carga en este equipo, así que la memoria solo busca por palabras; `doctor` muestra qué falta.</translation></message>
<message><source>Chroma server</source><translation>Servidor de Chroma</translation></message>
<message><source>Comparing the old voice and the new</source><translation>Comparando la voz anterior con la nueva</translation></message>
<message><source>Comparing with the chats here</source><translation>Comparando con los chats que hay aquí</translation></message>
<message><source>Comparing with {name}</source><translation>Comparando con {name}</translation></message>
<message><source>Context size</source><translation>Tamaño del contexto</translation></message>
<message><source>Conversations started</source><translation>Conversaciones iniciadas</translation></message>
<message><source>Country for helplines</source><translation>País de las líneas de ayuda</translation></message>
<message><source>Damaged voice messages were not transcribed: {count} ({names}); export the chat again and import it.</source><translation>Mensajes de voz dañados que no se transcribieron: {count} ({names}); vuelve a exportar el chat e impórtalo.</translation></message>
<message><source>Day and month could be read either way, and were read as {order}; if that is wrong, use --date-order with dmy, mdy or ymd.</source><translation>El día y el mes podían leerse de dos formas, y se leyeron como {order}; si no es correcto, usa --date-order con dmy, mdy o ymd.</translation></message>
<message><source>Debate</source><translation>Debate</translation></message>
<message><source>Decrypting your chats</source><translation>Descifrando tus chats</translation></message>
<message><source>Disgust</source><translation>Desagrado</translation></message>
<message><source>Downloading the libraries for learning</source><translation>Descargando las bibliotecas para aprender</translation></message>
<message><source>Downloading {model}</source><translation>Descargando {model}</translation></message>
<message><source>Downloads are switched off by HF_HUB_OFFLINE; remove that variable and try again.</source><translation>HF_HUB_OFFLINE tiene desactivadas las descargas; quita esa variable e inténtalo de nuevo.</translation></message>
<message><source>Drafts and messages that were never sent were left out: {count}.</source><translation>Borradores y mensajes nunca enviados que se omitieron: {count}.</translation></message>
<message><source>Each bar is a day.</source><translation>Cada barra es un día.</translation></message>
<message><source>Each bar is a month.</source><translation>Cada barra es un mes.</translation></message>
<message><source>Each bar is a week.</source><translation>Cada barra es una semana.</translation></message>
<message><source>Each bar is a year.</source><translation>Cada barra es un año.</translation></message>
<message><source>Emotion over time</source><translation>Emociones en el tiempo</translation></message>
<message><source>Encrypting your chats</source><translation>Cifrando tus chats</translation></message>
<message><source>Erasing {path} was not finished; close programs that use the data folder, and start the app.</source><translation>No se terminó de borrar {path}; cierra los programas que usen la carpeta de datos e inicia la aplicación.</translation></message>
<message><source>Evening</source><translation>Noche</translation></message>
<message><source>Every chat here is damaged, so there is nothing to back up; restore an earlier backup.</source><translation>Todos los chats están dañados, así que no hay nada que copiar; restaura una copia de seguridad anterior.</translation></message>
<message><source>Favourite emoji</source><translation>Emojis favoritos</translation></message>
<message><source>Favourite stickers</source><translation>Stickers favoritos</translation></message>
<message><source>Favourite words</source><translation>Palabras favoritas</translation></message>
<message><source>Fear</source><translation>Miedo</translation></message>
<message><source>Files that are not chats were skipped: {count} ({names}).</source><translation>Archivos omitidos por no ser chats: {count} ({names}).</translation></message>
<message><source>First messages after three hours of silence.</source><translation>Primeros mensajes tras tres horas de silencio.</translation></message>
<message><source>First, {megabytes} MB are downloaded.</source><translation>Primero hay una descarga de {megabytes} MB.</translation></message>
<message><source>Folder of models</source><translation>Carpeta de modelos</translation></message>
<message><source>For a model that can see: a photo that you send goes to it, without its place, date or camera.</source><translation>Para un modelo que puede ver: recibe las fotos que envías, sin lugar, fecha ni cámara.</translation></message>
<message><source>For an Anthropic key that belongs to no workspace.</source><translation>Para una clave de Anthropic que no pertenece a ningún espacio de trabajo.</translation></message>
<message><source>For and against, with good manners.</source><translation>A favor y en contra, con respeto.</translation></message>
<message><source>For downloads and remote providers, like http://host:port or socks5://host:port.</source><translation>Para descargas y proveedores remotos, como http://host:port o socks5://host:port.</translation></message>
<message><source>For each reply, in self-plays and games too, and when a conversation ends, {receiver} receives: the conversation and its summary; real messages from your chat, with their dates and senders, including transcribed voice messages and the names of shared places and contacts; your corrections; both names; the descriptions of you both and how you are related; facts about you both; their place, look, mood and personality; and the topic or scene. It also sees your internet address.

{masking} {media}</source><translation>Con cada respuesta, también en autodiálogos y juegos, y al terminar una conversación, {receiver} recibe: la conversación y su resumen; mensajes reales de tu chat, con sus fechas y remitentes, incluidos los mensajes de voz transcritos y los nombres de los lugares y contactos compartidos; tus correcciones; los dos nombres; tu descripción, la suya y la relación que tienen; datos tuyos y suyos; su lugar, aspecto, ánimo y personalidad; y el tema o la escena. También ve tu dirección de internet.

{masking} {media}</translation></message>
<message><source>For trying things out, in English only. It seldom makes sense.</source><translation>Para hacer pruebas, solo en inglés. Rara vez dice algo con sentido.</translation></message>
<message><source>For trying things out, in many languages. It often makes no sense.</source><translation>Para hacer pruebas, en muchos idiomas. A menudo dice cosas sin sentido.</translation></message>
<message><source>Fri</source><translation>vie</translation></message>
<message><source>From a wish to the first steps.</source><translation>De un deseo a los primeros pasos.</translation></message>
<message><source>Game link</source><translation>Conexión con juegos</translation></message>
<message><source>Getting acquainted</source><translation>Conocerse</translation></message>
<message><source>Getting to know them</source><translation>Conociendo a esta persona</translation></message>
<message><source>Going through the exports in raw/</source><translation>Procesando las exportaciones de raw/</translation></message>
<message><source>Good replies, in English and five other languages of Western Europe. For most computers.</source><translation>Buenas respuestas, en inglés y otros cinco idiomas de Europa occidental. Para la mayoría de los equipos.</translation></message>
<message><source>Google Gemini</source><translation>Google Gemini</translation></message>
<message><source>Google's models. Needs a key; on a free one, Google may read what is sent and train on it.</source><translation>Los modelos de Google. Necesita una clave; con una gratuita, Google puede leer lo que se envía y usarlo para entrenar.</translation></message>
<message><source>Hide secrets and private numbers</source><translation>Ocultar secretos y números privados</translation></message>
<message><source>How close you must come before a persona may speak first.</source><translation>Cuánto debes acercarte para que un personaje pueda hablar primero.</translation></message>
<message><source>How many the built-in model uses; 0 chooses automatically.</source><translation>Cuántos usa el modelo integrado; con 0 se eligen automáticamente.</translation></message>
<message><source>How many tokens a server's model is given at most. More costs more, and the server must allow it.</source><translation>Cuántos tokens recibe como máximo el modelo de un servidor. Cuantos más, más cuesta, y el servidor debe permitirlo.</translation></message>
<message><source>I Miss You is already using {folder}; close its window or let its command finish, then try again.</source><translation>I Miss You ya está usando {folder}; cierra su ventana o deja que termine su comando, e inténtalo de nuevo.</translation></message>
<message><source>In the order of the chat. Messages to a bar: {count}.</source><translation>En el orden del chat. Mensajes por barra: {count}.</translation></message>
<message><source>In {name}, the field “{field}” is missing or of the wrong kind; mend it, or download the card again.</source><translation>En {name}, el campo «{field}» falta o es de un tipo incorrecto; corrígelo o vuelve a descargar la ficha.</translation></message>
<message><source>In {source}, the field “{field}” holds the unknown {placeholder}; use only {known}.</source><translation>En {source}, el campo «{field}» contiene {placeholder}, que no se reconoce; usa solo {known}.</translation></message>
<message><source>In {source}, the field “{field}” is missing; fill it in.</source><translation>En {source}, falta el campo «{field}»; complétalo.</translation></message>
<message><source>In {source}, the field “{field}” is too long; keep it to {limit} characters.</source><translation>En {source}, el campo «{field}» es demasiado largo; no pases de {limit} caracteres.</translation></message>
<message><source>In {source}, the field “{field}” is unknown; use only {fields}.</source><translation>En {source}, el campo «{field}» no se reconoce; usa solo {fields}.</translation></message>
<message><source>In {source}, the field “{field}” must be text; put it in quotation marks.</source><translation>En {source}, el campo «{field}» debe ser texto; ponlo entre comillas.</translation></message>
<message><source>Instant replies</source><translation>Respuestas inmediatas</translation></message>
<message><source>Interview</source><translation>Entrevista</translation></message>
<message><source>It also receives the photos that you send here, with all that can be seen in them, but without their place, date or camera. The real chat's photos, recordings and files are never sent.</source><translation>También recibe las fotos que envías aquí, con todo lo que se ve en ellas, pero sin lugar, fecha ni cámara. Las fotos, las grabaciones y los archivos del chat real nunca se envían.</translation></message>
<message><source>It does not load ({cause}); install the Visual C++ Redistributable on Windows, or the library named here on Linux, or else delete .venv and start again.</source><translation>No se carga ({cause}); instala Visual C++ Redistributable en Windows, o la biblioteca que se nombra aquí en Linux, o bien elimina .venv y vuelve a iniciar.</translation></message>
<message><source>It goes on from where it stopped, at {percent}%.</source><translation>Continúa desde donde se detuvo, en el {percent} %.</translation></message>
<message><source>It is sent only to this provider's address.</source><translation>Solo se envía a la dirección de este proveedor.</translation></message>
<message><source>It takes minutes to load; let your antivirus pass over {path}.</source><translation>Tarda minutos en cargarse; haz que tu antivirus omita {path}.</translation></message>
<message><source>Job interview</source><translation>Entrevista de trabajo</translation></message>
<message><source>Joining the chats</source><translation>Uniendo los chats</translation></message>
<message><source>Joy</source><translation>Alegría</translation></message>
<message><source>Keeps the search vectors on a Chroma server. They are made from every message, and can betray its words.</source><translation>Guarda los vectores de búsqueda en un servidor de Chroma. Se crean a partir de cada mensaje y pueden revelar sus palabras.</translation></message>
<message><source>Key</source><translation>Clave</translation></message>
<message><source>LM Studio</source><translation>LM Studio</translation></message>
<message><source>Learning after an import needs {megabytes} MB of libraries first; start “Learn their voice” once in their profile, which downloads them.</source><translation>Para aprender tras una importación hacen falta antes {megabytes} MB de bibliotecas; inicia una vez «Aprender su voz» en su perfil y se descargarán.</translation></message>
<message><source>Learning stopped, perhaps for lack of memory; close other programs and go on with it.</source><translation>El aprendizaje se detuvo, quizá por falta de memoria; cierra otros programas y continúalo.</translation></message>
<message><source>Learning their voice</source><translation>Aprendiendo su voz</translation></message>
<message><source>Learning with {model} needs {needed} GB of free memory, and there are {free} GB; close other programs and try again.</source><translation>Aprender con {model} requiere {needed} GB de memoria libre, y hay {free} GB; cierra otros programas e inténtalo de nuevo.</translation></message>
<message><source>Line {number} of {path} was ignored; write it like NAME=value.</source><translation>Se ignoró la línea {number} de {path}; escríbela así: NOMBRE=valor.</translation></message>
<message><source>Lines before the first message were skipped, since they name no sender: {count} ({lines}).</source><translation>Líneas anteriores al primer mensaje, omitidas por no indicar remitente: {count} ({lines}).</translation></message>
<message><source>Lines that look like messages in another layout were kept as text: {count} ({lines}); if they are messages, import them on their own.</source><translation>Líneas que parecen mensajes en otro formato y se guardaron como texto: {count} ({lines}); si son mensajes, impórtalas por separado.</translation></message>
<message><source>Looking at the screenshots</source><translation>Mirando las capturas</translation></message>
<message><source>Looking at this computer</source><translation>Revisando este equipo</translation></message>
<message><source>Looking through {name}</source><translation>Revisando {name}</translation></message>
<message><source>Making a plan</source><translation>Hacer un plan</translation></message>
<message><source>Making the pages</source><translation>Creando las páginas</translation></message>
<message><source>Many companies' models with one key. What is sent is passed on to the company that runs the model.</source><translation>Modelos de muchas empresas con una sola clave. Lo que se envía pasa a la empresa que ejecuta el modelo.</translation></message>
<message><source>Media files of {name} are missing or damaged: {count}, such as {path}; import the export again, or restore a backup.</source><translation>Archivos multimedia de {name} que faltan o están dañados: {count}, como {path}; vuelve a importar la exportación o restaura una copia de seguridad.</translation></message>
<message><source>Media files of {name} are missing or damaged: {count}, such as {path}; keep your earlier backups.</source><translation>Archivos multimedia de {name} que faltan o están dañados: {count}, como {path}; conserva tus copias de seguridad anteriores.</translation></message>
<message><source>Media files of {name} that were lost are back: {count}.</source><translation>Archivos multimedia de {name} que se habían perdido y se recuperaron: {count}.</translation></message>
<message><source>Media files that the export names but does not hold: {count} ({names}); import the export's whole folder to add them.</source><translation>Archivos multimedia que la exportación menciona pero no contiene: {count} ({names}); importa toda la carpeta de la exportación para añadirlos.</translation></message>
<message><source>Message lengths</source><translation>Longitud de los mensajes</translation></message>
<message><source>Messages</source><translation>Mensajes</translation></message>
<message><source>Messages in {names} are too blurred or in an alphabet that can't be read yet ({count} left out): go online and try again, or install Tesseract by running "{command}" in a terminal.</source><translation>Hay mensajes en {names} demasiado borrosos o en un alfabeto que aún no se puede leer (omitidos: {count}): conéctate a internet e inténtalo de nuevo, o instala Tesseract ejecutando "{command}" en una terminal.</translation></message>
<message><source>Messages in {names} are too blurred or in an alphabet that can't be read yet ({count} left out): go online and try again, or install Tesseract from github.com/UB-Mannheim/tesseract/wiki and tick your language under "Additional language data".</source><translation>Hay mensajes en {names} demasiado borrosos o en un alfabeto que aún no se puede leer (omitidos: {count}): conéctate a internet e inténtalo de nuevo, o instala Tesseract desde github.com/UB-Mannheim/tesseract/wiki y marca tu idioma en "Additional language data".</translation></message>
<message><source>Messages kept without a date, as it could not be read: {count} ({which}).</source><translation>Mensajes guardados sin fecha, porque no se pudo leer: {count} ({which}).</translation></message>
<message><source>Messages kept without a date, as it is incomplete or impossible: {count}.</source><translation>Mensajes guardados sin fecha, porque está incompleta o es imposible: {count}.</translation></message>
<message><source>Messages of the real chat.</source><translation>Mensajes del chat real.</translation></message>
<message><source>Messages of the simulated chat.</source><translation>Mensajes del chat simulado.</translation></message>
<message><source>Messages over time</source><translation>Mensajes en el tiempo</translation></message>
<message><source>Messages that could not be read were skipped: {count} ({which}).</source><translation>Mensajes omitidos porque no se pudieron leer: {count} ({which}).</translation></message>
<message><source>Messages with no date, which the charts of time leave out: {count}.</source><translation>Mensajes sin fecha, que no aparecen en los gráficos de tiempo: {count}.</translation></message>
<message><source>Minutes of learning after an import</source><translation>Minutos de aprendizaje tras importar</translation></message>
<message><source>Mirror</source><translation>Servidor espejo</translation></message>
<message><source>Model</source><translation>Modelo</translation></message>
<message><source>Models can't be saved in {folder}; check its permissions, or set IMISSYOU_CACHE to another folder.</source><translation>No se pueden guardar modelos en {folder}; revisa sus permisos o indica otra carpeta en IMISSYOU_CACHE.</translation></message>
<message><source>Models copied from another computer, used instead of downloading.</source><translation>Modelos copiados de otro equipo, que se usan en lugar de descargarlos.</translation></message>
<message><source>Mon</source><translation>lun</translation></message>
<message><source>Morning</source><translation>Mañana</translation></message>
<message><source>Name one of {factors}, with a number from 0 to 1.</source><translation>Indica uno de estos: {factors}, con un número de 0 a 1.</translation></message>
<message><source>Near, in metres</source><translation>Cercanía, en metros</translation></message>
<message><source>Negotiation</source><translation>Negociación</translation></message>
<message><source>Neither {wanted} nor another model for this language could be downloaded, so replies are quotes from the real chat; a mirror, a proxy or a copied folder of models in Settings may help.</source><translation>No se pudo descargar {wanted} ni otro modelo para este idioma, así que las respuestas son citas del chat real; puede ayudar indicar en Ajustes un servidor espejo, un proxy o una carpeta de modelos copiada.</translation></message>
<message><source>Night</source><translation>Madrugada</translation></message>
<message><source>No messages were found in {name}, so use a sharp screenshot that shows whole bubbles.</source><translation>No se encontraron mensajes en {name}; usa una captura nítida en la que se vean las burbujas enteras.</translation></message>
<message><source>No microphone was found; connect one and try again.</source><translation>No se encontró ningún micrófono; conecta uno y vuelve a intentarlo.</translation></message>
<message><source>No model could be downloaded; name a mirror, a proxy or a folder of models, or choose a file.</source><translation>No se pudo descargar ningún modelo; indica un servidor espejo, un proxy o una carpeta de modelos, o elige un archivo.</translation></message>
<message><source>No model is chosen for {provider}; choose one in Settings, or set IMISSYOU_MODEL.</source><translation>No hay ningún modelo elegido para {provider}; elige uno en Ajustes o define IMISSYOU_MODEL.</translation></message>
<message><source>No model that makes sense in this chat's language could be downloaded, so replies are their real words; a mirror, a proxy or a copied folder of models in Settings may help.</source><translation>No se pudo descargar ningún modelo que escriba con sentido en el idioma de este chat, así que las respuestas son sus palabras reales; puede ayudar indicar en Ajustes un servidor espejo, un proxy o una carpeta de modelos copiada.</translation></message>
<message><source>No model: answers with things that the person really wrote.</source><translation>Sin modelo: responde con cosas que la persona escribió de verdad.</translation></message>
<message><source>Nobody here is called “{name}”; use one of these: {names}.</source><translation>Aquí nadie se llama «{name}»; usa uno de estos nombres: {names}.</translation></message>
<message><source>Nothing is masked: any passwords, card and phone numbers and addresses are sent too.</source><translation>No se oculta nada: también se envían las contraseñas, los números de tarjeta y de teléfono y las direcciones.</translation></message>
<message><source>Nothing leaves this computer.</source><translation>Nada sale de este equipo.</translation></message>
<message><source>Nothing was changed, since no safety copy could be made in {path} ({reason}); mend that and try again.</source><translation>No se cambió nada, porque no se pudo crear una copia automática en {path} ({reason}); soluciónalo e inténtalo de nuevo.</translation></message>
<message><source>Ollama</source><translation>Ollama</translation></message>
<message><source>Ollama has only cloud models; download one in Ollama, or choose one in Settings.</source><translation>Ollama solo tiene modelos en la nube; descarga uno en Ollama o elige uno en Ajustes.</translation></message>
<message><source>One asks, the other tells their story.</source><translation>Uno pregunta y el otro cuenta su historia.</translation></message>
<message><source>One dreams up ideas, the other makes them work.</source><translation>Uno imagina ideas y el otro las hace funcionar.</translation></message>
<message><source>One talks it through, the other listens.</source><translation>Uno se desahoga y el otro escucha.</translation></message>
<message><source>Only messages of the real chat can be favourites; choose one of those.</source><translation>Solo los mensajes del chat real pueden ser favoritos; elige uno de ellos.</translation></message>
<message><source>Only the built-in model can learn a voice; choose it in Settings first.</source><translation>Solo el modelo integrado puede aprender una voz; elígelo primero en Ajustes.</translation></message>
<message><source>OpenAI</source><translation>OpenAI</translation></message>
<message><source>OpenRouter</source><translation>OpenRouter</translation></message>
<message><source>Other users of this computer can read {path}; start the app once, and if that does not mend it, move it to a drive that keeps permissions.</source><translation>Otros usuarios de este equipo pueden leer {path}; inicia la aplicación una vez y, si eso no lo arregla, muévelo a una unidad que conserve los permisos.</translation></message>
<message><source>Others</source><translation>Otras personas</translation></message>
<message><source>Pages of this chat are missing ({names}); import VK's whole zip to get their messages.</source><translation>Faltan páginas de este chat ({names}); importa el zip completo de VK para tener sus mensajes.</translation></message>
<message><source>Passwords, codes, keys, private links, card and phone numbers and email addresses are masked before sending.</source><translation>Las contraseñas, los códigos, las claves, los enlaces privados, los números de tarjeta y de teléfono y los correos electrónicos se ocultan antes de enviar.</translation></message>
<message><source>Passwords, codes, keys, private links, card and phone numbers and email addresses are masked where the app recognises them. Names, street addresses, health and all else are sent as written.</source><translation>Las contraseñas, los códigos, las claves, los enlaces privados, los números de tarjeta y de teléfono y los correos electrónicos se ocultan cuando la aplicación los reconoce. Los nombres, los domicilios, la salud y todo lo demás se envían tal como están escritos.</translation></message>
<message><source>Personality may change</source><translation>La personalidad puede cambiar</translation></message>
<message><source>Photos that are damaged or missing, and have a label in their place: {count}.</source><translation>Fotos dañadas o ausentes, con una etiqueta en su lugar: {count}.</translation></message>
<message><source>Photos, recordings and files are never sent.</source><translation>Las fotos, las grabaciones y los archivos nunca se envían.</translation></message>
<message><source>Pictures that were left out, since a page holds at most {limit} MB of them: {count}.</source><translation>Imágenes omitidas, porque en una página caben como mucho {limit} MB: {count}.</translation></message>
<message><source>Plainer replies, in many languages. For a computer with 6 GB of memory or more.</source><translation>Respuestas más sencillas, en muchos idiomas. Para un equipo con 6 GB de memoria o más.</translation></message>
<message><source>Port</source><translation>Puerto</translation></message>
<message><source>Practice for the questions that will come.</source><translation>Práctica para las preguntas que vendrán.</translation></message>
<message><source>Preparing the lessons</source><translation>Preparando las lecciones</translation></message>
<message><source>Preparing the memory model</source><translation>Preparando el modelo de memoria</translation></message>
<message><source>Preparing {model}</source><translation>Preparando {model}</translation></message>
<message><source>Processor threads</source><translation>Hilos del procesador</translation></message>
<message><source>Proxy</source><translation>Proxy</translation></message>
<message><source>PyTorch can't use a {device} device here; train on the processor instead.</source><translation>PyTorch no puede usar aquí un dispositivo {device}; entrena con el procesador.</translation></message>
<message><source>Quotes need no model, so this works.</source><translation>Las citas no necesitan modelo, así que funciona.</translation></message>
<message><source>Quotes only</source><translation>Solo citas</translation></message>
<message><source>Reading feelings</source><translation>Leyendo los sentimientos</translation></message>
<message><source>Reading the messages</source><translation>Leyendo los mensajes</translation></message>
<message><source>Reading what you told each other</source><translation>Leyendo lo que se contaron</translation></message>
<message><source>Reading {name}</source><translation>Leyendo: {name}</translation></message>
<message><source>Rehearsing a hard conversation</source><translation>Ensayar una conversación difícil</translation></message>
<message><source>Replies appear at once, not at the person's typing pace.</source><translation>Las respuestas aparecen al momento, no al ritmo al que escribe la persona.</translation></message>
<message><source>Reply times</source><translation>Tiempos de respuesta</translation></message>
<message><source>Restoring</source><translation>Restaurando</translation></message>
<message><source>Restoring needs {megabytes} MB of free space; free some and try again.</source><translation>Para restaurar se necesita un espacio libre de {megabytes} MB; libera espacio e inténtalo de nuevo.</translation></message>
<message><source>Runs on this computer. Free and private, after one download.</source><translation>Funciona en este equipo. Gratis y privado, tras una sola descarga.</translation></message>
<message><source>Sadness</source><translation>Tristeza</translation></message>
<message><source>Sat</source><translation>sáb</translation></message>
<message><source>Saving the chat with {name}</source><translation>Guardando el chat con {name}</translation></message>
<message><source>Saying something difficult, and being heard.</source><translation>Decir algo difícil y que te escuchen.</translation></message>
<message><source>Set by the environment variable {name}.</source><translation>Lo fija la variable de entorno {name}.</translation></message>
<message><source>Set by {name} in {path}.</source><translation>Lo fija {name} en {path}.</translation></message>
<message><source>Several personas are called “{name}”; use one of their ids: {ids}.</source><translation>Varios personajes se llaman «{name}»; usa uno de sus identificadores: {ids}.</translation></message>
<message><source>Show my photos to the model</source><translation>Mostrar mis fotos al modelo</translation></message>
<message><source>Some of the messages were taken back while the voice was being learned; learn it again.</source><translation>Se retiraron algunos mensajes mientras se aprendía la voz; hay que aprenderla de nuevo.</translation></message>
<message><source>Something went wrong inside the app ({kind}); try again, and if it repeats, report it with the log.</source><translation>Algo salió mal dentro de la aplicación ({kind}); inténtalo de nuevo y, si se repite, avisa del problema y adjunta el registro.</translation></message>
<message><source>Sun</source><translation>dom</translation></message>
<message><source>Surprise</source><translation>Sorpresa</translation></message>
<message><source>Teacher and pupil</source><translation>Docente y estudiante</translation></message>
<message><source>Telling a story together</source><translation>Contar una historia entre dos</translation></message>
<message><source>That does not open {name}; check the keyboard's language and Caps Lock.</source><translation>Eso no abre {name}; comprueba el idioma del teclado y Bloq Mayús.</translation></message>
<message><source>That fact is no longer there; pick another from the list.</source><translation>Ese dato ya no está; elige otro de la lista.</translation></message>
<message><source>That is not the recovery key; look at it again, and correct your copy.</source><translation>Esa no es la clave de recuperación; vuelve a mirarla y corrige tu copia.</translation></message>
<message><source>That message is no longer in the chat; pick another.</source><translation>Ese mensaje ya no está en el chat; elige otro.</translation></message>
<message><source>That part of the chat with {name} has no messages; export the whole chat.</source><translation>Esa parte del chat con {name} no tiene mensajes; exporta todo el chat.</translation></message>
<message><source>That passcode is wrong; check the keyboard's language and Caps Lock, and try again.</source><translation>El código no es correcto; revisa el idioma del teclado y Bloq Mayús, e inténtalo de nuevo.</translation></message>
<message><source>That recovery key is wrong; compare it with the one that you saved.</source><translation>La clave de recuperación no es correcta; compárala con la que guardaste.</translation></message>
<message><source>The Chroma server at {address} does not work; start it, or remove IMISSYOU_CHROMA_URL.</source><translation>El servidor de Chroma en {address} no funciona; inícialo o quita IMISSYOU_CHROMA_URL.</translation></message>
<message><source>The Chroma server {server} receives search vectors made from every message and every search. They are not masked, and much of the wording can be worked out from them.</source><translation>El servidor de Chroma {server} recibe vectores de búsqueda creados a partir de cada mensaje y cada búsqueda. En ellos no se oculta nada, y permiten deducir buena parte del texto.</translation></message>
<message><source>The Claude models. Needs a paid key.</source><translation>Los modelos Claude. Necesita una clave de pago.</translation></message>
<message><source>The address at {host} does not answer like a chat server; check it in Settings.</source><translation>La dirección de {host} no responde como un servidor de chat; revísala en Ajustes.</translation></message>
<message><source>The answer from {provider} broke off; check the connection and try again.</source><translation>La respuesta de {provider} se cortó; revisa la conexión e inténtalo de nuevo.</translation></message>
<message><source>The app's background work stopped unexpectedly, perhaps for lack of memory; try again.</source><translation>El trabajo en segundo plano se detuvo de repente, quizá por falta de memoria; inténtalo de nuevo.</translation></message>
<message><source>The backup holds no persona “{name}”; see what it holds with --list.</source><translation>La copia no contiene ningún personaje «{name}»; mira lo que contiene con --list.</translation></message>
<message><source>The backup in {path} did not read back right; choose another disk.</source><translation>La copia en {path} no se pudo volver a leer bien; elige otro disco.</translation></message>
<message><source>The backup lies in the data folder and would be lost with it; move it elsewhere.</source><translation>La copia está en la carpeta de datos y se perdería con ella; muévela a otro lugar.</translation></message>
<message><source>The backup {path} can't be made ({reason}), so the chat was not updated; mend that and try again.</source><translation>No se puede crear la copia {path} ({reason}), así que el chat no se actualizó; soluciónalo e inténtalo de nuevo.</translation></message>
<message><source>The best replies, in many languages. For a computer with 12 GB of memory or more.</source><translation>Las mejores respuestas, en muchos idiomas. Para un equipo con 12 GB de memoria o más.</translation></message>
<message><source>The built-in model can't start on this computer (code {code}); close other programs and try again, or choose another model in Settings.</source><translation>El modelo integrado no puede iniciarse en este equipo (código {code}); cierra otros programas e inténtalo de nuevo, o elige otro modelo en Ajustes.</translation></message>
<message><source>The built-in model failed ({kind}); try again, or choose another model in Settings.</source><translation>El modelo integrado falló ({kind}); inténtalo de nuevo o elige otro modelo en Ajustes.</translation></message>
<message><source>The built-in model lacks a system library; install the Visual C++ Redistributable on Windows, or the libgomp1 package on Linux.</source><translation>Al modelo integrado le falta una biblioteca del sistema; instala Visual C++ Redistributable en Windows, o el paquete libgomp1 en Linux.</translation></message>
<message><source>The built-in model stopped, perhaps for lack of memory; close other programs and try again.</source><translation>El modelo integrado se detuvo, quizá por falta de memoria; cierra otros programas e inténtalo de nuevo.</translation></message>
<message><source>The built-in model then learns their voice without asking, which may download up to 8 GB; 0 is off.</source><translation>El modelo integrado aprende entonces su voz sin preguntar, lo que puede descargar hasta 8 GB; con 0 se desactiva.</translation></message>
<message><source>The built-in model, or a service.</source><translation>El modelo integrado o un servicio.</translation></message>
<message><source>The chat can't be saved in {path}; check the folder's free space and permissions.</source><translation>No se puede guardar el chat en {path}; revisa el espacio libre y los permisos de la carpeta.</translation></message>
<message><source>The chat's media can't be saved in {path}; free some space and try again.</source><translation>No se pueden guardar los archivos multimedia del chat en {path}; libera espacio e inténtalo de nuevo.</translation></message>
<message><source>The chats kept changing during the backup; let the import or training finish, and try again.</source><translation>Los chats siguieron cambiando durante la copia; deja que termine la importación o el entrenamiento e inténtalo de nuevo.</translation></message>
<message><source>The check needs a longer chat, with dates; import more of your messages and try again.</source><translation>La prueba necesita un chat más largo y con fechas; importa más mensajes e inténtalo de nuevo.</translation></message>
<message><source>The computer ran out of memory; close other programs and try again.</source><translation>El equipo se quedó sin memoria; cierra otros programas e inténtalo de nuevo.</translation></message>
<message><source>The conversation does not fit the model at {provider}; raise the context size there, or lower it in Settings.</source><translation>La conversación no cabe en el modelo de {provider}; aumenta allí el tamaño del contexto o redúcelo en Ajustes.</translation></message>
<message><source>The data folder lies in {name}, which uploads your chats and can damage them while the app runs; move it out, and set IMISSYOU_HOME to its new place.</source><translation>La carpeta de datos está en {name}, que sube tus chats a internet y puede dañarlos mientras la aplicación está abierta; sácala de ahí e indica su nuevo lugar en IMISSYOU_HOME.</translation></message>
<message><source>The data folder {folder} can't be written to ({reason}); mend that, or set IMISSYOU_HOME to another.</source><translation>No se puede escribir en la carpeta de datos {folder} ({reason}); soluciónalo o indica otra en IMISSYOU_HOME.</translation></message>
<message><source>The data set has only {count} examples, and most trainers want at least ten.</source><translation>El conjunto de datos tiene pocos ejemplos ({count}), y casi todas las herramientas de entrenamiento piden al menos diez.</translation></message>
<message><source>The disk failed while using {path}; check the drive and its free space.</source><translation>El disco falló al usar {path}; revisa la unidad y su espacio libre.</translation></message>
<message><source>The disk is full; free some space and try again.</source><translation>El disco está lleno; libera espacio e inténtalo de nuevo.</translation></message>
<message><source>The disk is too full to read so large an export; free some space and retry.</source><translation>El disco está demasiado lleno para leer una exportación tan grande; libera espacio e inténtalo de nuevo.</translation></message>
<message><source>The disk that holds {folder} is full; free some space and try again.</source><translation>El disco donde está {folder} está lleno; libera espacio e inténtalo de nuevo.</translation></message>
<message><source>The disk that holds {path} is full; free some space and try again.</source><translation>El disco donde está {path} está lleno; libera espacio e inténtalo de nuevo.</translation></message>
<message><source>The disk that holds {path} is nearly full; free some space.</source><translation>El disco donde está {path} está casi lleno; libera espacio.</translation></message>
<message><source>The engine for this processor is missing; install the app again while connected to the internet, or choose another provider in Settings.</source><translation>Falta el motor para este procesador; vuelve a instalar la aplicación con conexión a internet, o elige otro proveedor en Ajustes.</translation></message>
<message><source>The exports in {path} can't be unlocked ({reason}); check the free space, and try again.</source><translation>No se pueden descifrar las exportaciones de {path} ({reason}); comprueba el espacio libre y vuelve a intentarlo.</translation></message>
<message><source>The file does not say who is who, so {name} was taken for the other person; if that is wrong, import it again with --me and your name, and --into {id}.</source><translation>El archivo no dice quién es quién, así que se supuso que {name} es la otra persona; si no es correcto, vuelve a importarlo con --me y tu nombre, y --into {id}.</translation></message>
<message><source>The file quotes the chat. Passwords, codes, keys, private links and contact details masked: {secrets}. Messages on avoided topics left out: {topics}. Names and street addresses are not masked, so read it before you share it.</source><translation>El archivo cita el chat. Contraseñas, códigos, claves, enlaces privados y datos de contacto ocultos: {secrets}. Mensajes omitidos por tratar temas que se evitan: {topics}. Los nombres y los domicilios no se ocultan, así que léelo antes de compartirlo.</translation></message>
<message><source>The files of {model} have gone; try again to download them.</source><translation>Los archivos de {model} ya no están; inténtalo de nuevo para descargarlos.</translation></message>
<message><source>The first request must be Hello; send the token.</source><translation>La primera solicitud debe ser Hello; envía el token.</translation></message>
<message><source>The game link can't use port {port}, which another program may hold; choose another, or 0 for any.</source><translation>La conexión con juegos no puede usar el puerto {port}, que quizá ocupa otro programa; elige otro, o 0 para usar cualquiera.</translation></message>
<message><source>The key can't lie in the folder that it unlocks; choose another place.</source><translation>La clave no puede estar en la carpeta que abre; elige otro sitio.</translation></message>
<message><source>The key holds a space or an unusual character; copy it again from the provider's site.</source><translation>La clave contiene un espacio o un carácter extraño; vuelve a copiarla del sitio del proveedor.</translation></message>
<message><source>The learned voice did better on conversations that it had not seen.</source><translation>La voz aprendida lo hizo mejor en conversaciones que no había visto.</translation></message>
<message><source>The learned voice did no better than {model}, so nothing has changed; more time or more messages may help.</source><translation>La voz aprendida no lo hizo mejor que {model}, así que nada ha cambiado; puede ayudar más tiempo o más mensajes.</translation></message>
<message><source>The learned voice did not run as it was trained, so nothing has changed; update the app and try again.</source><translation>La voz aprendida no funcionó como se entrenó, así que nada ha cambiado; actualiza la aplicación e inténtalo de nuevo.</translation></message>
<message><source>The learned voice had begun to repeat old messages by heart, so nothing has changed; a shorter time may help.</source><translation>La voz aprendida había empezado a repetir mensajes antiguos de memoria, así que nada ha cambiado; puede ayudar un tiempo más corto.</translation></message>
<message><source>The learned voice sounded more like them but made too little sense, so nothing has changed.</source><translation>La voz aprendida se parecía más a la suya, pero decía cosas con poco sentido, así que nada ha cambiado.</translation></message>
<message><source>The learned voice {path} can't be loaded; in the profile, go back or learn the voice again.</source><translation>No se puede cargar la voz aprendida {path}; en el perfil, vuelve a la anterior o elige aprenderla de nuevo.</translation></message>
<message><source>The libraries for learning are missing; run start.py, or install I Miss You again.</source><translation>Faltan las bibliotecas para aprender; ejecuta start.py o vuelve a instalar I Miss You.</translation></message>
<message><source>The libraries for learning can't be downloaded; check the connection, or the proxy in Settings, and try again, which keeps what has arrived.</source><translation>No se pueden descargar las bibliotecas para aprender; revisa la conexión, o el proxy en Ajustes, y vuelve a intentarlo: lo ya descargado se conserva.</translation></message>
<message><source>The libraries for learning don't load; delete {folder} and try again.</source><translation>Las bibliotecas para aprender no se cargan; borra {folder} y vuelve a intentarlo.</translation></message>
<message><source>The line is longer than {limit} bytes; send less at once.</source><translation>La línea tiene más de {limit} bytes; envía menos de una vez.</translation></message>
<message><source>The line is not one JSON object in UTF-8; mend it and send it again.</source><translation>La línea no es un único objeto JSON en UTF-8; corrígela y vuelve a enviarla.</translation></message>
<message><source>The link is stopping; connect again when it is back.</source><translation>La conexión se está cerrando; conéctate de nuevo cuando vuelva.</translation></message>
<message><source>The memory model could not be prepared; close other programs and try again, or delete {folder} first.</source><translation>No se pudo preparar el modelo de memoria; cierra otros programas e inténtalo de nuevo, o elimina antes {folder}.</translation></message>
<message><source>The memory model does not load; delete {path}, and it is made again.</source><translation>El modelo de memoria no se carga; elimina {path} y se creará de nuevo.</translation></message>
<message><source>The message is empty; write something first.</source><translation>El mensaje está vacío; escribe algo primero.</translation></message>
<message><source>The message is longer than {limit} characters; send it in parts.</source><translation>El mensaje tiene más de {limit} caracteres; envíalo por partes.</translation></message>
<message><source>The message is too long for the model; send a shorter one.</source><translation>El mensaje es demasiado largo para el modelo; envía uno más corto.</translation></message>
<message><source>The microphone can't be used; allow this app to use it in your system's settings.</source><translation>No se puede usar el micrófono; da permiso a esta aplicación en los ajustes del sistema.</translation></message>
<message><source>The microphone gave only silence; check that it is not muted and that this app may use it.</source><translation>El micrófono solo captó silencio; comprueba que no esté silenciado y que esta aplicación pueda usarlo.</translation></message>
<message><source>The microphone was disconnected; you can send what was recorded.</source><translation>Se desconectó el micrófono; puedes enviar lo que se grabó.</translation></message>
<message><source>The model hub can't be reached to download {model}; check the connection, or in Settings name a proxy, a mirror or a folder of models copied from another computer.</source><translation>No hay conexión con el sitio de modelos para descargar {model}; revisa la conexión, o indica en Ajustes un proxy, un servidor espejo o una carpeta de modelos copiada de otro equipo.</translation></message>
<message><source>The model hub is having trouble (error {status}); try again later, or name a mirror in Settings.</source><translation>El sitio de modelos tiene problemas (error {status}); inténtalo más tarde o indica un servidor espejo en Ajustes.</translation></message>
<message><source>The model hub refused {model} (error {status}); in Settings, name a mirror, a proxy or a folder of models copied from another computer.</source><translation>El sitio de modelos no permitió descargar {model} (error {status}); indica en Ajustes un servidor espejo, un proxy o una carpeta de modelos copiada de otro equipo.</translation></message>
<message><source>The model in {folder} is damaged or of a kind that can't be converted; delete that folder, or choose a GGUF file in Settings.</source><translation>El modelo de {folder} está dañado o es de un tipo que no se puede convertir; elimina esa carpeta o elige un archivo GGUF en Ajustes.</translation></message>
<message><source>The model in {folder} is damaged; delete that folder, and it will be downloaded again.</source><translation>El modelo de {folder} está dañado; elimina esa carpeta y se descargará de nuevo.</translation></message>
<message><source>The model {path} can't be loaded, being damaged or too large for the memory; delete it, or choose another model in Settings.</source><translation>No se puede cargar el modelo {path}, porque está dañado o no cabe en la memoria; elimínalo o elige otro modelo en Ajustes.</translation></message>
<message><source>The model's answer held no message; try again, or choose another model in Settings.</source><translation>La respuesta del modelo no traía ningún mensaje; inténtalo de nuevo o elige otro modelo en Ajustes.</translation></message>
<message><source>The model's name. For the built-in provider: a name, a GGUF file, or empty to choose automatically.</source><translation>El nombre del modelo. Para el integrado: un nombre, un archivo GGUF, o vacío para elegirlo automáticamente.</translation></message>
<message><source>The models behind ChatGPT. Needs a paid key, which a ChatGPT subscription does not include.</source><translation>Los modelos de ChatGPT. Necesita una clave de pago, que no viene incluida en la suscripción a ChatGPT.</translation></message>
<message><source>The name is longer than {limit} characters; shorten it.</source><translation>El nombre tiene más de {limit} caracteres; acórtalo.</translation></message>
<message><source>The name “{name}” is taken; choose another, or update that persona.</source><translation>El nombre «{name}» ya está en uso; elige otro o actualiza ese personaje.</translation></message>
<message><source>The page messages{number}.html is missing; add it to fill the gap.</source><translation>Falta la página messages{number}.html; añádela para completar el hueco.</translation></message>
<message><source>The part of the app that reads screenshots is missing, so install the app again.</source><translation>Falta la parte de la aplicación que lee las capturas; vuelve a instalar la aplicación.</translation></message>
<message><source>The passcode is empty; type one.</source><translation>El código de acceso está vacío; escribe uno.</translation></message>
<message><source>The passcode is still being set or removed; close the app, and start it again.</source><translation>El código de acceso aún se está poniendo o quitando; cierra la aplicación y vuelve a abrirla.</translation></message>
<message><source>The passcode is too short; use at least {count} characters.</source><translation>El código es demasiado corto; mínimo de caracteres: {count}.</translation></message>
<message><source>The password is too short; use at least {count} characters.</source><translation>La contraseña es demasiado corta; mínimo de caracteres: {count}.</translation></message>
<message><source>The pasted text</source><translation>El texto pegado</translation></message>
<message><source>The proxy wants a password; write it like http://name:password@host:port in Settings.</source><translation>El proxy pide una contraseña; escríbelo en Ajustes así: http://name:password@host:port.</translation></message>
<message><source>The proxy's address can't be used; write it like http://host:port in Settings.</source><translation>No se puede usar la dirección del proxy; escríbela en Ajustes así: http://host:port.</translation></message>
<message><source>The real history can't be changed; pick a message from the simulated part.</source><translation>El historial real no se puede cambiar; elige un mensaje de la parte simulada.</translation></message>
<message><source>The real messages of {name} have changed since, so the earlier chat is back beside it.</source><translation>Los mensajes reales de {name} han cambiado desde entonces, así que el chat anterior se recuperó junto al actual.</translation></message>
<message><source>The recording is too short; speak first, and then press Send.</source><translation>La grabación es demasiado corta; habla primero y luego pulsa Enviar.</translation></message>
<message><source>The screenshots seem to show different chats ({names}), so import each person's on their own.</source><translation>Las capturas parecen de chats distintos ({names}); importa por separado las de cada persona.</translation></message>
<message><source>The search index in {folder} can't be written; check the disk's free space and the folder's permissions.</source><translation>No se puede escribir el índice de búsqueda en {folder}; revisa el espacio libre del disco y los permisos de la carpeta.</translation></message>
<message><source>The self-play {name} was left out, since one of its personas is not here.</source><translation>Se omitió el autodiálogo {name}, porque uno de sus personajes no está aquí.</translation></message>
<message><source>The server's address, if it is not the usual one.</source><translation>La dirección del servidor, si no es la habitual.</translation></message>
<message><source>The settings can't be saved in {folder} ({reason}); mend that and try again.</source><translation>No se pueden guardar los ajustes en {folder} ({reason}); soluciónalo e inténtalo de nuevo.</translation></message>
<message><source>The share of messages with so many characters.</source><translation>Qué parte de los mensajes tiene esa cantidad de caracteres.</translation></message>
<message><source>The share of replies that took up to this long.</source><translation>Qué parte de las respuestas tardó como mucho ese tiempo.</translation></message>
<message><source>The smallest, in English only. It makes no sense.</source><translation>El más pequeño, solo en inglés. Lo que dice no tiene sentido.</translation></message>
<message><source>The speech model in {folder} is damaged; delete that folder and try again.</source><translation>El modelo de voz de {folder} está dañado; elimina esa carpeta e inténtalo de nuevo.</translation></message>
<message><source>The speech model is downloaded once: {size} MB.</source><translation>El modelo de voz se descarga una sola vez: {size} MB.</translation></message>
<message><source>The status must be “in touch”, “out of touch”, “died” or empty; choose one of these.</source><translation>El estado debe ser «in touch», «out of touch», «died» o quedar vacío; elige una de estas opciones.</translation></message>
<message><source>The template {name} differs from the one in the backup, and was left as it is.</source><translation>La plantilla {name} es distinta de la que hay en la copia, y se dejó como está.</translation></message>
<message><source>The text does not show who wrote what; mark your own messages before importing.</source><translation>El texto no muestra quién escribió cada cosa; marca tus mensajes antes de importar.</translation></message>
<message><source>The token is wrong; copy it from Settings, or from what `serve` prints.</source><translation>El token no es correcto; cópialo de Ajustes o de lo que muestra `serve`.</translation></message>
<message><source>The two passcodes differ; type the same one twice.</source><translation>Los dos códigos no coinciden; escribe el mismo dos veces.</translation></message>
<message><source>The two passwords differ; type the same one twice.</source><translation>Las dos contraseñas no coinciden; escribe la misma dos veces.</translation></message>
<message><source>The voice that was learned for {name} is not kept; train on the joined chat.</source><translation>La voz aprendida de {name} no se conserva; hay que aprenderla de nuevo con el chat unido.</translation></message>
<message><source>There are more than {limit} pictures here; add screenshots in parts.</source><translation>Aquí hay más de {limit} imágenes; añade las capturas por partes.</translation></message>
<message><source>There are no favourites for this book; star some messages, or choose other days.</source><translation>No hay favoritos para este libro; marca algunos mensajes con una estrella o elige otros días.</translation></message>
<message><source>There are no messages to analyse yet.</source><translation>Aún no hay mensajes que analizar.</translation></message>
<message><source>There are no pictures to read, so choose screenshots of a chat.</source><translation>No hay imágenes que leer; elige capturas de un chat.</translation></message>
<message><source>There is already a “{name}” there; choose another name.</source><translation>Ahí ya existe «{name}»; elige otro nombre.</translation></message>
<message><source>There is no chat between two people here; name the person you want with --partner: {names}.</source><translation>Aquí no hay ningún chat entre dos personas; indica con --partner a quién quieres: {names}.</translation></message>
<message><source>There is no persona “{name}”; import a chat first, or see the list with `personas`.</source><translation>No existe el personaje «{name}»; importa primero un chat o mira la lista con `personas`.</translation></message>
<message><source>There is no place “{path}”; check its names, from the world down.</source><translation>No existe el lugar «{path}»; revisa sus nombres, empezando por el mundo.</translation></message>
<message><source>There is no provider called {name}; set IMISSYOU_PROVIDER to one of {names}.</source><translation>No existe el proveedor {name}; pon en IMISSYOU_PROVIDER uno de estos: {names}.</translation></message>
<message><source>There is no provider called {name}; use one of {names}.</source><translation>No existe el proveedor {name}; usa uno de estos: {names}.</translation></message>
<message><source>There is no room for the model in {folder}; free {megabytes} MB there and try again.</source><translation>No hay espacio para el modelo en {folder}; libera allí {megabytes} MB e inténtalo de nuevo.</translation></message>
<message><source>There is no room to learn in {folder}; free {megabytes} MB there and try again.</source><translation>No hay espacio para aprender en {folder}; libera allí {megabytes} MB e inténtalo de nuevo.</translation></message>
<message><source>There is no self-play “{id}”; see the list with `selfplays`.</source><translation>No existe el autodiálogo «{id}»; mira la lista con `selfplays`.</translation></message>
<message><source>There is no template “{name}”; use a .toml file or one of {names}.</source><translation>No existe la plantilla «{name}»; usa un archivo .toml o una de estas: {names}.</translation></message>
<message><source>There is no text to import; select messages in Telegram, copy them, and paste again.</source><translation>No hay texto que importar; selecciona mensajes en Telegram, cópialos y vuelve a pegar.</translation></message>
<message><source>There is nothing in {path}; put an export there, or name one.</source><translation>No hay nada en {path}; pon ahí una exportación o indica una.</translation></message>
<message><source>There is nothing to back up yet; import a chat first.</source><translation>Aún no hay nada que copiar; importa primero un chat.</translation></message>
<message><source>There is nothing to import; name at least one file or folder.</source><translation>No hay nada que importar; indica al menos un archivo o una carpeta.</translation></message>
<message><source>These chats are with several people; import one at a time, or name one with --partner.</source><translation>Estos chats son con varias personas; impórtalos de uno en uno, o indica a una con --partner.</translation></message>
<message><source>These packages are missing or of another version: {names}; delete .venv and start the app again.</source><translation>Estos paquetes faltan o son de otra versión: {names}; elimina .venv y vuelve a iniciar la aplicación.</translation></message>
<message><source>These were taken for text, not for names; check them: {names}.</source><translation>Esto se tomó como texto, no como nombres; revísalo: {names}.</translation></message>
<message><source>They may write first</source><translation>Puede escribir primero</translation></message>
<message><source>Thinking back</source><translation>Haciendo memoria</translation></message>
<message><source>This chat has no dates, so hours, beginnings and reply times can't be shown.</source><translation>Este chat no tiene fechas, así que no se pueden mostrar las horas, los inicios ni los tiempos de respuesta.</translation></message>
<message><source>This computer has too little memory for a model that makes sense, so replies are their real words; another provider in Settings can write new ones.</source><translation>Este equipo tiene poca memoria para un modelo que escriba con sentido, así que las respuestas son sus palabras reales; otro proveedor, en Ajustes, puede escribir otras nuevas.</translation></message>
<message><source>This holds only a part of {names}; restore the whole chat first.</source><translation>Esto solo contiene una parte de {names}; restaura primero el chat completo.</translation></message>
<message><source>This installation can't encrypt; install I Miss You again.</source><translation>Esta instalación no puede cifrar; vuelve a instalar I Miss You.</translation></message>
<message><source>This key needs a workspace; enter its id in Settings, or make a key inside one.</source><translation>Esta clave necesita un espacio de trabajo; escribe su identificador en Ajustes o crea una clave dentro de uno.</translation></message>
<message><source>This needs room for a second copy of your data; free {size} MB on the disk that holds {path}.</source><translation>Hace falta espacio para una segunda copia de tus datos; libera {size} MB en el disco donde está {path}.</translation></message>
<message><source>This type of request is unknown; see docs/reference/game-link.md.</source><translation>Este tipo de solicitud no se reconoce; consulta docs/reference/game-link.md.</translation></message>
<message><source>This was locked by a newer version of I Miss You; update the app.</source><translation>Esto se bloqueó con una versión más reciente de I Miss You; actualiza la aplicación.</translation></message>
<message><source>Those days have no messages for a book; choose other days.</source><translation>Esos días no tienen mensajes para un libro; elige otros.</translation></message>
<message><source>Thu</source><translation>jue</translation></message>
<message><source>Transcribe voice messages</source><translation>Transcribir los mensajes de voz</translation></message>
<message><source>Transcribing voice messages</source><translation>Transcribiendo los mensajes de voz</translation></message>
<message><source>Tue</source><translation>mar</translation></message>
<message><source>Turns them into text on this computer, after one download of about 1 GB.</source><translation>Los convierte en texto en este equipo, tras una descarga de alrededor de 1 GB.</translation></message>
<message><source>Two letters, such as GB or IR. Empty follows the computer.</source><translation>Dos letras, como MX o ES. Si lo dejas vacío, se usa el del equipo.</translation></message>
<message><source>Two sides look for a deal.</source><translation>Dos partes buscan un acuerdo.</translation></message>
<message><source>Two strangers find what they have in common.</source><translation>Dos desconocidos descubren qué tienen en común.</translation></message>
<message><source>Type the new passcode once more.</source><translation>Escribe el código nuevo una vez más.</translation></message>
<message><source>Unpacking the libraries for learning</source><translation>Descomprimiendo las bibliotecas para aprender</translation></message>
<message><source>Usual length, in characters</source><translation>Longitud habitual, en caracteres</translation></message>
<message><source>Usual time to reply</source><translation>Tiempo habitual de respuesta</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; this app's exports hold no recordings, so import the messenger's own export or restore a backup.</source><translation>Mensajes de voz y de video sin su grabación: {count}; las exportaciones de esta aplicación no llevan grabaciones, así que importa la de la aplicación de mensajería o restaura una copia de seguridad.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; this kind of file never holds them, so save them from the messenger itself while you still can.</source><translation>Mensajes de voz y de video sin su grabación: {count}; este tipo de archivo nunca las incluye, así que guárdalas desde la aplicación de mensajería mientras aún puedas.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, export again with “Download assets” turned on, and import the whole folder.</source><translation>Mensajes de voz y de video sin su grabación: {count}; para conservarlos, vuelve a exportar con «Download assets» activado e importa toda la carpeta.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, export the chat from WhatsApp with its media, and import the whole zip.</source><translation>Mensajes de voz y de video sin su grabación: {count}; para conservarlos, exporta el chat desde WhatsApp con sus archivos e importa el zip completo.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, export the chat in Telegram Desktop with “Voice messages” and “Video messages” ticked, and import the whole folder.</source><translation>Mensajes de voz y de video sin su grabación: {count}; para conservarlos, exporta el chat en Telegram Desktop con «Mensajes de voz» y «Videomensajes» marcados, e importa toda la carpeta.</translation></message>
<message><source>Voice and video messages whose recordings are missing: {count}; to keep them, include media when you export, and import all that the export made, not one file of it.</source><translation>Mensajes de voz y de video sin su grabación: {count}; para conservarlos, incluye los archivos multimedia al exportar e importa todo lo exportado, no un solo archivo.</translation></message>
<message><source>Wed</source><translation>mié</translation></message>
<message><source>Weekdays and hours</source><translation>Días de la semana y horas</translation></message>
<message><source>What was left of the damaged chat {name} is kept in {path}.</source><translation>Lo que quedaba del chat dañado {name} se guarda en {path}.</translation></message>
<message><source>Where the game link listens; 0 picks a free one.</source><translation>Dónde escucha la conexión con juegos; con 0 se elige uno libre.</translation></message>
<message><source>While the app is open, a game on this computer that has the token can talk to every persona.</source><translation>Mientras la aplicación está abierta, un juego de este equipo que tenga el token puede hablar con todos los personajes.</translation></message>
<message><source>Who starts</source><translation>Quién empieza</translation></message>
<message><source>Who writes the replies</source><translation>Quién escribe las respuestas</translation></message>
<message><source>Workspace</source><translation>Espacio de trabajo</translation></message>
<message><source>Writing {name}</source><translation>Escribiendo {name}</translation></message>
<message><source>Your account at {provider} has no credit left; add some, or choose the built-in model in Settings.</source><translation>Tu cuenta de {provider} se quedó sin saldo; añade más o elige el modelo integrado en Ajustes.</translation></message>
<message><source>Your own Azure resource. Give its address and key, and the deployment's name as the model.</source><translation>Tu propio recurso de Azure. Indica su dirección y su clave y, como modelo, el nombre de la implementación.</translation></message>
<message><source>Your own profile differs from the one in the backup, and was left as it is.</source><translation>Tu perfil es distinto del que hay en la copia, y se dejó como está.</translation></message>
<message><source>answers</source><translation>responde</translation></message>
<message><source>as required</source><translation>como se requiere</translation></message>
<message><source>builder</source><translation>quien construye</translation></message>
<message><source>can be read</source><translation>se puede leer</translation></message>
<message><source>candidate</source><translation>aspirante</translation></message>
<message><source>dreamer</source><translation>quien sueña</translation></message>
<message><source>employer</source><translation>quien contrata</translation></message>
<message><source>enthusiast</source><translation>entusiasta</translation></message>
<message><source>guest</source><translation>quien responde</translation></message>
<message><source>interviewer</source><translation>quien entrevista</translation></message>
<message><source>listener</source><translation>quien escucha</translation></message>
<message><source>loads</source><translation>se carga</translation></message>
<message><source>narrator</source><translation>quien narra</translation></message>
<message><source>newcomer</source><translation>quien acaba de llegar</translation></message>
<message><source>none is set, so the files are not encrypted</source><translation>no hay ninguno, así que los archivos no están cifrados</translation></message>
<message><source>not downloaded yet, so search goes by words; an import fetches it</source><translation>aún sin descargar, así que se busca por palabras; se descarga al importar</translation></message>
<message><source>nothing is open to others</source><translation>nada está a la vista de otros</translation></message>
<message><source>one making the offer</source><translation>quien hace la oferta</translation></message>
<message><source>one weighing the offer</source><translation>quien valora la oferta</translation></message>
<message><source>one who hears it</source><translation>quien lo escucha</translation></message>
<message><source>one who raises it</source><translation>quien saca el tema</translation></message>
<message><source>one who starts</source><translation>quien empieza</translation></message>
<message><source>one who talks</source><translation>quien habla</translation></message>
<message><source>only for learning a voice, which first downloads {megabytes} MB</source><translation>solo para aprender una voz, que antes descarga {megabytes} MB</translation></message>
<message><source>organiser</source><translation>quien organiza</translation></message>
<message><source>plot twister</source><translation>quien da giros a la trama</translation></message>
<message><source>pupil</source><translation>estudiante</translation></message>
<message><source>quotes, until the first reply has downloaded a model</source><translation>citas, hasta que la primera respuesta descargue un modelo</translation></message>
<message><source>quotes, with no model</source><translation>citas, sin modelo</translation></message>
<message><source>ready</source><translation>listo</translation></message>
<message><source>speaker against the motion</source><translation>quien habla en contra</translation></message>
<message><source>speaker for the motion</source><translation>quien habla a favor</translation></message>
<message><source>teacher</source><translation>docente</translation></message>
<message><source>the files are encrypted, and unchanged</source><translation>los archivos están cifrados e intactos</translation></message>
<message><source>the template</source><translation>la plantilla</translation></message>
<message><source>whole</source><translation>en buen estado</translation></message>
<message><source>{count} h</source><translation>{count} h</translation></message>
<message><source>{count} min</source><translation>{count} min</translation></message>
<message><source>{count} s</source><translation>{count} s</translation></message>
<message><source>{first}

{second}</source><translation>{first}

{second}</translation></message>
<message><source>{first} and {second} are the two sides of one chat; if one is the wrong way round, swap its sides first.</source><translation>{first} y {second} son los dos lados de un mismo chat; si uno está al revés, intercambia primero sus lados.</translation></message>
<message><source>{folder} has a passcode already; change that one instead.</source><translation>{folder} ya tiene un código de acceso; cambia ese.</translation></message>
<message><source>{folder} has no passcode; set one first.</source><translation>{folder} no tiene código de acceso; crea uno primero.</translation></message>
<message><source>{folder} is locked; type its passcode, or set IMISSYOU_PASSCODE.</source><translation>{folder} está bloqueada; escribe su código de acceso o define IMISSYOU_PASSCODE.</translation></message>
<message><source>{model} ({megabytes} MB) has yet to be downloaded; until then, replies are quotes from the real chat.</source><translation>Aún hay que descargar {model} ({megabytes} MB); hasta entonces, las respuestas son citas del chat real.</translation></message>
<message><source>{model} answered, so this works.</source><translation>{model} respondió, así que funciona.</translation></message>
<message><source>{model} can't write the language of your message, so no model wrote this reply.</source><translation>{model} no sabe escribir en el idioma de tu mensaje, así que esta respuesta no la escribió un modelo.</translation></message>
<message><source>{model} can't write this chat's language, so replies are their real words; choose another model in Settings.</source><translation>{model} no sabe escribir en el idioma de este chat, así que las respuestas son sus palabras reales; elige otro modelo en Ajustes.</translation></message>
<message><source>{model} can't write this chat's language; choose another base, or name none.</source><translation>{model} no sabe escribir en el idioma de este chat; elige otro modelo base o no indiques ninguno.</translation></message>
<message><source>{model} could not read a test picture, so your photo was not sent to it.</source><translation>{model} no pudo leer una imagen de prueba, así que no se le envió tu foto.</translation></message>
<message><source>{model} is too small to make sense; clear the model's name in Settings to get a better one.</source><translation>{model} es demasiado pequeño para escribir con sentido; borra el nombre del modelo en Ajustes para obtener uno mejor.</translation></message>
<message><source>{model} will learn on the graphics card, for about {n} min.</source><translation>{model} aprenderá con la tarjeta gráfica, durante {n} min aproximadamente.</translation></message>
<message><source>{model} will learn on the processor, for about {n} min.</source><translation>{model} aprenderá con el procesador, durante {n} min aproximadamente.</translation></message>
<message><source>{model}, which writes the replies now, can't be trained here in this time, and the smaller model may not do better.</source><translation>{model}, que ahora escribe las respuestas, no se puede entrenar aquí en este tiempo, y puede que el modelo más pequeño no lo haga mejor.</translation></message>
<message><source>{name} (AI)</source><translation>{name} (IA)</translation></message>
<message><source>{name} arrived damaged; try again, or name another mirror in Settings.</source><translation>{name} llegó dañado; inténtalo de nuevo o indica otro servidor espejo en Ajustes.</translation></message>
<message><source>{name} can't be copied ({reason}); pick it again, or choose another picture.</source><translation>No se puede copiar {name} ({reason}); vuelve a seleccionarlo o elige otra imagen.</translation></message>
<message><source>{name} can't be joined with themselves; choose two different personas.</source><translation>No se puede unir «{name}» con su propio chat; elige dos personajes distintos.</translation></message>
<message><source>{name} can't be trained; use one of {names}.</source><translation>{name} no se puede entrenar; usa uno de estos: {names}.</translation></message>
<message><source>{name} does not show who wrote what; put a name before each message.</source><translation>{name} no muestra quién escribió cada cosa; pon un nombre delante de cada mensaje.</translation></message>
<message><source>{name} has more than {limit} megapixels, so cut it into smaller pictures.</source><translation>{name} tiene más de {limit} megapíxeles; córtalo en imágenes más pequeñas.</translation></message>
<message><source>{name} has more than {limit} megapixels; send a smaller copy.</source><translation>{name} tiene más de {limit} megapíxeles; envía una copia más pequeña.</translation></message>
<message><source>{name} has no learned voice; run `train` first.</source><translation>{name} no tiene una voz aprendida; ejecuta primero `train`.</translation></message>
<message><source>{name} has no real answers to learn from; import a chat with them first.</source><translation>{name} no tiene respuestas reales de las que aprender; importa primero un chat con esta persona.</translation></message>
<message><source>{name} has no real messages to quote; download the built-in model or choose a provider in Settings.</source><translation>{name} no tiene mensajes reales que citar; descarga el modelo integrado o elige un proveedor en Ajustes.</translation></message>
<message><source>{name} has no real words to reply with; import a chat first.</source><translation>{name} no tiene palabras reales con las que responder; importa primero un chat.</translation></message>
<message><source>{name} has no such import to undo; look at the list of their imports.</source><translation>{name} no tiene esa importación para deshacer; mira la lista de sus importaciones.</translation></message>
<message><source>{name} has too many messages waiting; wait for a reply.</source><translation>{name} tiene demasiados mensajes pendientes; espera una respuesta.</translation></message>
<message><source>{name} has {count} written messages to learn from, and a voice takes at least {least}; import more of the chat.</source><translation>{name} tiene pocos mensajes escritos de los que aprender ({count}), y una voz necesita al menos {least}; importa más del chat.</translation></message>
<message><source>{name} here was not made from this backup, so both were kept.</source><translation>El chat «{name}» que hay aquí no viene de esta copia, así que se conservaron los dos.</translation></message>
<message><source>{name} holds a value far too long for a chat; export it again.</source><translation>{name} contiene un valor demasiado largo para un chat; vuelve a exportarlo.</translation></message>
<message><source>{name} holds far more than an export; choose the export's own folder.</source><translation>{name} contiene mucho más que una exportación; elige la carpeta de la propia exportación.</translation></message>
<message><source>{name} holds no chat that can be read; “How do I get my chat?” has the steps for each messenger.</source><translation>{name} no contiene ningún chat que se pueda leer; en «¿Cómo consigo mi chat?» están los pasos para cada aplicación.</translation></message>
<message><source>{name} holds no messages; export again with all dates selected.</source><translation>{name} no contiene mensajes; vuelve a exportar con todas las fechas seleccionadas.</translation></message>
<message><source>{name} holds no messages; export again with the chat and all its dates selected.</source><translation>{name} no contiene mensajes; vuelve a exportar con el chat y todas sus fechas seleccionados.</translation></message>
<message><source>{name} holds no messages; write it again with the `data` command.</source><translation>{name} no contiene mensajes; vuelve a crearlo con el comando `data`.</translation></message>
<message><source>{name} is JSON but not a chat in any known layout; “How do I get my chat?” has the steps for each messenger.</source><translation>{name} es JSON, pero no un chat en un formato conocido; en «¿Cómo consigo mi chat?» están los pasos para cada aplicación.</translation></message>
<message><source>{name} is Signal's encrypted store of messages; open the chat in Signal Desktop, save it with the program signal-export, and import that folder.</source><translation>{name} es el almacén cifrado de mensajes de Signal; abre el chat en Signal Desktop, guárdalo con el programa signal-export e importa esa carpeta.</translation></message>
<message><source>{name} is Telegram Desktop's own encrypted data; open the chat there and choose Export chat history.</source><translation>{name} contiene los datos cifrados de Telegram Desktop; abre allí el chat y elige «Exportar historial del chat».</translation></message>
<message><source>{name} is WhatsApp's own database, not an export; open the chat in WhatsApp and choose Export chat.</source><translation>{name} es la base de datos de WhatsApp, no una exportación; abre el chat en WhatsApp y elige «Exportar chat».</translation></message>
<message><source>{name} is a Discord export in HTML; export again with the format set to JSON.</source><translation>{name} es una exportación de Discord en HTML; vuelve a exportar con el formato JSON.</translation></message>
<message><source>{name} is a PDF; copy its text and paste it, or take screenshots of its pages.</source><translation>{name} es un PDF; copia su texto y pégalo, o haz capturas de sus páginas.</translation></message>
<message><source>{name} is a backup, not an export; restore it instead.</source><translation>{name} es una copia de seguridad, no una exportación; restáurala en lugar de importarla.</translation></message>
<message><source>{name} is a character card, not a chat; drop it on the window by itself, or use `create --card`.</source><translation>{name} es una ficha de personaje, no un chat; suéltala sola en la ventana o usa `create --card`.</translation></message>
<message><source>{name} is a damaged or unfinished zip; copy or export it again.</source><translation>{name} es un zip dañado o incompleto; vuelve a copiarlo o a exportarlo.</translation></message>
<message><source>{name} is a formatted document; copy its text and paste it, or save it as plain text.</source><translation>{name} es un documento con formato; copia su texto y pégalo, o guárdalo como texto sin formato.</translation></message>
<message><source>{name} is a kind of card that this app can't read; export it as V2 or V3.</source><translation>{name} es un tipo de ficha que esta aplicación no puede leer; expórtala como V2 o V3.</translation></message>
<message><source>{name} is a page of a VK archive with no messages; choose the whole zip.</source><translation>{name} es una página sin mensajes de un archivo de VK; elige el zip completo.</translation></message>
<message><source>{name} is a page that this app made for reading; export the chat as JSON and import that.</source><translation>{name} es una página de lectura creada por esta aplicación; exporta el chat como JSON e importa ese archivo.</translation></message>
<message><source>{name} is a picture with no character inside; download the card itself, not a preview.</source><translation>{name} es una imagen sin ningún personaje dentro; descarga la ficha en sí, no una vista previa.</translation></message>
<message><source>{name} is a program's own database, not an export; “How do I get my chat?” has the steps for each messenger.</source><translation>{name} es la base de datos de un programa, no una exportación; en «¿Cómo consigo mi chat?» están los pasos para cada aplicación.</translation></message>
<message><source>{name} is a recording or a video, not a chat; import the export that it came with.</source><translation>{name} es una grabación o un video, no un chat; importa la exportación con la que venía.</translation></message>
<message><source>{name} is a spreadsheet; save it as CSV in UTF-8 and import that.</source><translation>{name} es una hoja de cálculo; guárdala como CSV en UTF-8 e importa ese archivo.</translation></message>
<message><source>{name} is a web page or XML of a kind that can't be read; if it shows a chat, copy the text and paste it.</source><translation>{name} es una página web o un XML de un tipo que no se puede leer; si muestra un chat, copia el texto y pégalo.</translation></message>
<message><source>{name} is a zip inside a zip; unpack the outer one and use the folder.</source><translation>{name} es un zip dentro de otro; descomprime el de fuera y usa la carpeta.</translation></message>
<message><source>{name} is an archive, but not a zip; unpack it and use the folder.</source><translation>{name} es un archivo comprimido, pero no un zip; descomprímelo y usa la carpeta.</translation></message>
<message><source>{name} is an empty or damaged archive; download it again.</source><translation>{name} es un archivo comprimido vacío o dañado; vuelve a descargarlo.</translation></message>
<message><source>{name} is an empty zip; export the chat again.</source><translation>{name} es un zip vacío; vuelve a exportar el chat.</translation></message>
<message><source>{name} is an encrypted WhatsApp backup, which only WhatsApp can open; restore it on the phone, then choose Export chat there.</source><translation>{name} es una copia cifrada de WhatsApp, que solo WhatsApp puede abrir; restáurala en el teléfono y elige allí «Exportar chat».</translation></message>
<message><source>{name} is an iMessage export in HTML; export again with the format set to txt.</source><translation>{name} es una exportación de iMessage en HTML; vuelve a exportar con el formato txt.</translation></message>
<message><source>{name} is cut off or damaged before its first message; export the chat again.</source><translation>{name} está cortado o dañado antes de su primer mensaje; vuelve a exportar el chat.</translation></message>
<message><source>{name} is cut off or damaged, so only the whole messages before that were kept ({count}); export the chat again and let it finish to get the rest.</source><translation>{name} está cortado o dañado, así que solo se guardaron los mensajes completos anteriores a ese punto ({count}); para tener el resto, vuelve a exportar el chat y deja que termine.</translation></message>
<message><source>{name} is cut off, so any chats after “{chat}” are missing; export again and let it finish.</source><translation>{name} está cortado, así que faltan los chats que hubiera después de «{chat}»; vuelve a exportar y deja que termine.</translation></message>
<message><source>{name} is cut off, so some chats may be missing; download it again.</source><translation>{name} está cortado, así que pueden faltar chats; vuelve a descargarlo.</translation></message>
<message><source>{name} is cut off; its whole messages were kept, so export again for the rest.</source><translation>{name} está cortado; se guardaron sus mensajes completos. Vuelve a exportar para tener el resto.</translation></message>
<message><source>{name} is damaged or is not JSON, PNG or CHARX; download the card again.</source><translation>{name} está dañado o no es JSON, PNG ni CHARX; vuelve a descargar la ficha.</translation></message>
<message><source>{name} is damaged or is not a picture, so save it again as PNG or JPEG.</source><translation>{name} está dañado o no es una imagen; vuelve a guardarlo como PNG o JPEG.</translation></message>
<message><source>{name} is damaged or is not a picture; choose another.</source><translation>{name} está dañado o no es una imagen; elige otra.</translation></message>
<message><source>{name} is damaged or is not a recording; choose another.</source><translation>{name} está dañado o no es una grabación; elige otra.</translation></message>
<message><source>{name} is damaged or its disk can't be read; copy or export it again.</source><translation>{name} está dañado o su disco no se puede leer; vuelve a copiarlo o a exportarlo.</translation></message>
<message><source>{name} is damaged or was not copied whole; use another copy of it.</source><translation>{name} está dañado o no se copió entero; usa otra copia.</translation></message>
<message><source>{name} is empty or is not a file; choose another.</source><translation>{name} está vacío o no es un archivo; elige otro.</translation></message>
<message><source>{name} is empty; export or copy the chat again.</source><translation>{name} está vacío; vuelve a exportar o a copiar el chat.</translation></message>
<message><source>{name} is encrypted; give its password, or the passcode or recovery key of its chats.</source><translation>{name} está cifrado; indica su contraseña, o el código de acceso o la clave de recuperación de sus chats.</translation></message>
<message><source>{name} is from Discord's own data package, which holds only the messages that its owner sent; export the chat as JSON with DiscordChatExporter to get both sides.</source><translation>{name} viene del paquete de datos de Discord, que solo contiene los mensajes que envió su titular; exporta el chat como JSON con DiscordChatExporter para tener los dos lados.</translation></message>
<message><source>{name} is from a Facebook or Instagram download in HTML; request it again with the format set to JSON.</source><translation>{name} viene de una descarga de Facebook o Instagram en HTML; vuelve a pedirla con el formato JSON.</translation></message>
<message><source>{name} is larger than the {limit} MB that such a file may have; export a shorter period.</source><translation>{name} supera los {limit} MB que puede tener un archivo así; exporta un periodo más corto.</translation></message>
<message><source>{name} is larger than {limit} MB; choose a smaller file.</source><translation>{name} ocupa más de {limit} MB; elige un archivo más pequeño.</translation></message>
<message><source>{name} is locked with a password; unpack it and use the folder.</source><translation>{name} está protegido con contraseña; descomprímelo y usa la carpeta.</translation></message>
<message><source>{name} is neither a readable file nor a built-in model; choose a GGUF file or one of {names}.</source><translation>{name} no es un archivo que se pueda leer ni un modelo integrado; elige un archivo GGUF o uno de estos: {names}.</translation></message>
<message><source>{name} is nested far more deeply than a chat export; export the chat again.</source><translation>{name} tiene muchos más niveles que la exportación de un chat; vuelve a exportar el chat.</translation></message>
<message><source>{name} is not a GGUF model; choose another file in Settings.</source><translation>{name} no es un modelo GGUF; elige otro archivo en Ajustes.</translation></message>
<message><source>{name} is not a backup of I Miss You; choose a file that ends in .imissyou, or import this one.</source><translation>{name} no es una copia de seguridad de I Miss You; elige un archivo que termine en .imissyou, o importa este.</translation></message>
<message><source>{name} is not a character card; choose a SillyTavern card, JSON or PNG.</source><translation>{name} no es una ficha de personaje; elige una ficha de SillyTavern, en JSON o PNG.</translation></message>
<message><source>{name} is not sound UTF-8, so it was read as {encoding}; if its letters look wrong, undo the import and save the file as UTF-8.</source><translation>{name} no es UTF-8 válido, así que se leyó como {encoding}; si sus letras se ven mal, deshaz la importación y guarda el archivo como UTF-8.</translation></message>
<message><source>{name} is only a shortcut; choose the file or folder that it leads to.</source><translation>{name} es solo un acceso directo; elige el archivo o la carpeta a los que lleva.</translation></message>
<message><source>{name} is still in iCloud; download it in Finder and try again.</source><translation>{name} sigue en iCloud; descárgalo en Finder e inténtalo de nuevo.</translation></message>
<message><source>{name} is the database of Apple's Messages; save it as text with the program imessage-exporter, and import that folder.</source><translation>{name} es la base de datos de Mensajes de Apple; guárdala como texto con el programa imessage-exporter e importa esa carpeta.</translation></message>
<message><source>{name} is too large for a character card; choose another file.</source><translation>{name} es demasiado grande para ser una ficha de personaje; elige otro archivo.</translation></message>
<message><source>{name} is too small to read, so use the screenshot at its full size.</source><translation>{name} es demasiado pequeño para leerlo; usa la captura a tamaño completo.</translation></message>
<message><source>{name} looks like Viber's history with its columns moved; put them back as date, time, name, number and text, or import the file as Viber made it.</source><translation>{name} parece un historial de Viber con las columnas cambiadas; ordénalas como fecha, hora, nombre, número y texto, o importa el archivo tal como lo creó Viber.</translation></message>
<message><source>{name} may not be opened; close other programs that use it, or copy it first.</source><translation>No se permite abrir {name}; cierra los programas que lo usen o cópialo primero.</translation></message>
<message><source>{name} opens only in the data folder that made it; undo it there, and then make a backup.</source><translation>{name} solo se abre en la carpeta de datos que lo creó; deshaz el paso allí y luego crea una copia.</translation></message>
<message><source>{name} unpacks to far more than a chat export would; if you trust it, unpack it and use the folder.</source><translation>{name} ocupa al descomprimirse mucho más que la exportación de un chat; si confías en él, descomprímelo y usa la carpeta.</translation></message>
<message><source>{name} was ignored; give it a value like {default}.</source><translation>Se ignoró {name}; dale un valor como {default}.</translation></message>
<message><source>{name} was not found; check where it is and choose it again.</source><translation>No se encontró {name}; comprueba dónde está y vuelve a elegirlo.</translation></message>
<message><source>{name}, to the AI</source><translation>{name}, a la IA</translation></message>
<message><source>{path} belongs to the app's own data; choose a file in another folder.</source><translation>{path} forma parte de los datos de la aplicación; elige un archivo en otra carpeta.</translation></message>
<message><source>{path} can't be erased ({reason}); close any program that has its files open, and try again.</source><translation>No se puede borrar {path} ({reason}); cierra cualquier programa que tenga abiertos sus archivos e inténtalo de nuevo.</translation></message>
<message><source>{path} can't be opened for writing; check the folder's permissions.</source><translation>No se puede abrir {path} para escribir; revisa los permisos de la carpeta.</translation></message>
<message><source>{path} can't be read and was ignored; check its permissions.</source><translation>{path} no se puede leer y se ignoró; revisa sus permisos.</translation></message>
<message><source>{path} can't be read; open My profile and save it again.</source><translation>No se puede leer {path}; abre Mi perfil y vuelve a guardarlo.</translation></message>
<message><source>{path} can't be read; open Settings and save them again.</source><translation>No se puede leer {path}; abre Ajustes y vuelve a guardarlos.</translation></message>
<message><source>{path} can't be used ({reason}); check that it is there and that you may open it.</source><translation>No se puede usar {path} ({reason}); comprueba que existe y que tienes permiso para abrirlo.</translation></message>
<message><source>{path} can't be written ({reason}); close any program that has it open, or choose another place.</source><translation>No se puede escribir {path} ({reason}); cierra cualquier programa que lo tenga abierto o elige otro lugar.</translation></message>
<message><source>{path} can't be written to; mend that, or set {variable} to another folder.</source><translation>No se puede escribir en {path}; soluciónalo o indica otra carpeta en {variable}.</translation></message>
<message><source>{path} can't be written; close any program that has it open, and check the free space.</source><translation>No se puede escribir {path}; cierra cualquier programa que lo tenga abierto y revisa el espacio libre.</translation></message>
<message><source>{path} could not be deleted ({reason}); delete it yourself.</source><translation>No se pudo eliminar {path} ({reason}); elimínalo tú.</translation></message>
<message><source>{path} could not be erased ({reason}); close any program that has it open, then start the app again.</source><translation>No se pudo borrar {path} ({reason}); cierra cualquier programa que lo tenga abierto y vuelve a iniciar la aplicación.</translation></message>
<message><source>{path} exists already; choose another name, or add --replace.</source><translation>{path} ya existe; elige otro nombre o añade --replace.</translation></message>
<message><source>{path} has changed meanwhile, and was not deleted.</source><translation>{path} cambió mientras tanto y no se eliminó.</translation></message>
<message><source>{path} is a backup, which an export never writes over; choose another name.</source><translation>{path} es una copia de seguridad, y una exportación nunca la sobrescribe; elige otro nombre.</translation></message>
<message><source>{path} is a database, which is never written over; choose another name.</source><translation>{path} es una base de datos, que nunca se sobrescribe; elige otro nombre.</translation></message>
<message><source>{path} is a folder or a device; give the name of a file to write.</source><translation>{path} es una carpeta o un dispositivo; indica el nombre del archivo que quieres crear.</translation></message>
<message><source>{path} is a link to another place; put what it points at here, and try again.</source><translation>{path} es un enlace a otro lugar; pon aquí aquello a lo que apunta y vuelve a intentarlo.</translation></message>
<message><source>{path} is a link, and was left out.</source><translation>{path} es un enlace y se omitió.</translation></message>
<message><source>{path} is damaged and was left out; keep your earlier backups.</source><translation>{path} está dañado y se omitió; conserva tus copias de seguridad anteriores.</translation></message>
<message><source>{path} is damaged or can't be read, and so is its spare; restore a backup into a new data folder.</source><translation>{path} está dañado o no se puede leer, igual que su copia; restaura una copia de seguridad en una carpeta de datos nueva.</translation></message>
<message><source>{path} is damaged or can't be read, and {name} may hold its last sound copy; restore from it, or choose another name.</source><translation>{path} está dañado o no se puede leer, y {name} quizá guarda su última copia en buen estado; restáuralo desde ahí o elige otro nombre.</translation></message>
<message><source>{path} is damaged, so nothing was changed; restore it from a backup or delete it, and try again.</source><translation>{path} está dañado, así que no se cambió nada; restáuralo desde una copia de seguridad o elimínalo, y vuelve a intentarlo.</translation></message>
<message><source>{path} is damaged; change the passcode, which writes it anew.</source><translation>{path} está dañado; cambia el código de acceso y se escribirá de nuevo.</translation></message>
<message><source>{path} is damaged; restore it from a backup, or import the chat again.</source><translation>{path} está dañado; restáuralo desde una copia de seguridad o vuelve a importar el chat.</translation></message>
<message><source>{path} is from a newer version and was left out; update the app to save it.</source><translation>{path} es de una versión más reciente y se omitió; actualiza la aplicación para guardarlo.</translation></message>
<message><source>{path} is missing or damaged; download the app again, or in a git checkout restore it with git.</source><translation>{path} falta o está dañado; vuelve a descargar la aplicación o, si es un repositorio de git, restáuralo con git.</translation></message>
<message><source>{path} is not JSON; compare it with the sample scene.</source><translation>{path} no es JSON; compáralo con la escena de ejemplo.</translation></message>
<message><source>{path} is not locked yet; close any program that uses it, and check the free space.</source><translation>{path} aún no está cifrado; cierra los programas que lo usen y comprueba el espacio libre.</translation></message>
<message><source>{path} stays readable; delete it, or move the file itself into {raw}.</source><translation>{path} todavía se puede leer; elimínalo o mueve el propio archivo a {raw}.</translation></message>
<message><source>{path} was changed or damaged; move it out of the data folder, and try again.</source><translation>{path} se modificó o está dañado; sácalo de la carpeta de datos y vuelve a intentarlo.</translation></message>
<message><source>{path} was changed or damaged; restore it from a backup.</source><translation>{path} se modificó o está dañado; restáuralo desde una copia de seguridad.</translation></message>
<message><source>{path} was saved by a newer version of I Miss You; update the app.</source><translation>{path} se guardó con una versión más reciente de I Miss You; actualiza la aplicación.</translation></message>
<message><source>{port} is not a port; choose one from 1024 to 65535, or 0 for any free one.</source><translation>{port} no es un puerto; elige uno entre 1024 y 65535, o 0 para usar cualquiera libre.</translation></message>
<message><source>{provider} can't be reached; check the connection, or the address and proxy in Settings.</source><translation>No hay conexión con {provider}; revisa la conexión, o la dirección y el proxy en Ajustes.</translation></message>
<message><source>{provider} declined to answer, over your message or an old one recalled with it; reword yours, or choose the built-in model in Settings.</source><translation>{provider} no quiso responder, por tu mensaje o por uno antiguo que se recordó con él; dilo de otra forma o elige el modelo integrado en Ajustes.</translation></message>
<message><source>{provider} denied access; check that the key may use this model, and from your country.</source><translation>{provider} denegó el acceso; comprueba que la clave puede usar este modelo, y desde tu país.</translation></message>
<message><source>{provider} did not accept the key; enter a valid one in Settings.</source><translation>{provider} no aceptó la clave; escribe una válida en Ajustes.</translation></message>
<message><source>{provider} does not serve your country; choose the built-in model in Settings.</source><translation>{provider} no da servicio en tu país; elige el modelo integrado en Ajustes.</translation></message>
<message><source>{provider} has no model called {model}; choose one from the list in Settings.</source><translation>{provider} no tiene ningún modelo llamado {model}; elige uno de la lista en Ajustes.</translation></message>
<message><source>{provider} is having trouble (error {status}); try again in a while.</source><translation>{provider} tiene problemas (error {status}); inténtalo de nuevo en un rato.</translation></message>
<message><source>{provider} is limiting requests; wait a minute and try again.</source><translation>{provider} está limitando las solicitudes; espera un minuto e inténtalo de nuevo.</translation></message>
<message><source>{provider} is not answering on this computer; start its server, or check the address in Settings.</source><translation>{provider} no responde en este equipo; inicia su servidor o revisa la dirección en Ajustes.</translation></message>
<message><source>{provider} is still loading its model; try again in a minute.</source><translation>{provider} aún está cargando su modelo; inténtalo de nuevo en un minuto.</translation></message>
<message><source>{provider} needs a key; enter it in Settings, or set IMISSYOU_API_KEY.</source><translation>{provider} necesita una clave; escríbela en Ajustes o define IMISSYOU_API_KEY.</translation></message>
<message><source>{provider} needs an address like https://host/v1; enter it in Settings, or set IMISSYOU_BASE_URL.</source><translation>{provider} necesita una dirección como https://host/v1; escríbela en Ajustes o define IMISSYOU_BASE_URL.</translation></message>
<message><source>{provider} rejected the request (error {status}); choose another model in Settings.</source><translation>{provider} rechazó la solicitud (error {status}); elige otro modelo en Ajustes.</translation></message>
<message><source>{provider} sent an empty answer; try again, or choose another model in Settings.</source><translation>{provider} envió una respuesta vacía; inténtalo de nuevo o elige otro modelo en Ajustes.</translation></message>
<message><source>{provider} took too long to answer; try again, or choose a faster model in Settings.</source><translation>{provider} tardó demasiado en responder; inténtalo de nuevo o elige un modelo más rápido en Ajustes.</translation></message>
<message><source>{provider} would receive parts of your chat; open Settings and agree to that first.</source><translation>{provider} recibiría partes de tu chat; abre Ajustes y acéptalo primero.</translation></message>
<message><source>{reason} The turns so far are kept; go on with `selfplay --resume {id}`.</source><translation>{reason} Los turnos hechos se conservan; continúa con `selfplay --resume {id}`.</translation></message>
<message><source>{source} is not a role template; choose a small .toml file.</source><translation>{source} no es una plantilla de roles; elige un archivo .toml pequeño.</translation></message>
<message><source>{source} is not valid TOML ({reason}); mend that line.</source><translation>{source} no es TOML válido ({reason}); corrige esa línea.</translation></message>
<message><source>{wanted} could not be downloaded, so the smaller {model} writes instead; a mirror, a proxy or a copied folder of models in Settings may help.</source><translation>No se pudo descargar {wanted}, así que escribe {model}, que es más pequeño; puede ayudar indicar en Ajustes un servidor espejo, un proxy o una carpeta de modelos copiada.</translation></message>
<message><source>“position” must be three numbers, [x, y, z] in metres; mend the request.</source><translation>«position» debe tener tres números, [x, y, z] en metros; corrige la solicitud.</translation></message>
<message><source>“{choice}” is not a choice here; use keep, replace or both.</source><translation>«{choice}» no es una opción aquí; usa keep, replace o both.</translation></message>
<message><source>“{field}” must be a JSON object; see docs/reference/game-link.md.</source><translation>«{field}» debe ser un objeto JSON; consulta docs/reference/game-link.md.</translation></message>
<message><source>“{field}” must be a list of at most {most} items; mend the request.</source><translation>«{field}» debe ser una lista de {most} elementos como máximo; corrige la solicitud.</translation></message>
<message><source>“{field}” must be a text that is not empty; mend the request.</source><translation>«{field}» debe ser un texto no vacío; corrige la solicitud.</translation></message>
<message><source>“{format}” is not a format; use one of these: {all}.</source><translation>«{format}» no es un formato; usa uno de estos: {all}.</translation></message>
<message><source>“{name}” comes with the app; only your own can be deleted.</source><translation>«{name}» viene con la aplicación; solo puedes eliminar las tuyas.</translation></message>
<message><source>“{name}” fits more than one person; use one of these: {names}.</source><translation>«{name}» coincide con más de una persona; usa uno de estos nombres: {names}.</translation></message>
<message><source>“{name}” has several members; choose the one who should become a persona.</source><translation>«{name}» tiene varios miembros; elige a quién convertir en personaje.</translation></message>
<message><source>“{order}” is not a date order; use dmy, mdy or ymd.</source><translation>«{order}» no es un orden de fecha; usa dmy, mdy o ymd.</translation></message>
<message><source>“{paper}” is not a paper size; use a5 or a4.</source><translation>«{paper}» no es un tamaño de papel; usa a5 o a4.</translation></message>
<message><source>“{part}” is not a part of a chat; use all, real or simulated.</source><translation>«{part}» no es una parte de un chat; usa all, real o simulated.</translation></message>
<message><source>“{text}” ends before it begins; put the earlier day first.</source><translation>«{text}» termina antes de empezar; pon primero el día más antiguo.</translation></message>
<message><source>“{text}” is not a day or a range of days; write it like 2024-03-01..2024-03-31.</source><translation>«{text}» no es un día ni un intervalo de días; escríbelo así: 2024-03-01..2024-03-31.</translation></message>
<message><source>“{text}” is not a day; write it like 2024-03-01.</source><translation>«{text}» no es un día; escríbelo así: 2024-03-01.</translation></message>
</context>
</TS>
