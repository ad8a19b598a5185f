# Choosing a time zone.

zone-now = 🕐 Tu hora es ahora **{ $time }** ({ $zone }).
zone-fixed = -# Un desfase fijo no sigue el horario de verano. Una ciudad, sí.
zone-several = ⚠️ «{ $text }» puede ser más de una zona horaria, así que no he guardado nada. ¿Cuál es la tuya?
zone-unknown = ⚠️ No conozco la zona horaria «{ $text }», así que no he guardado nada. Escribe una ciudad grande cercana o un desfase como `UTC-5`, o elige abajo.
zone-ask = ¿Qué hora tienes ahora?
zone-which = ¿Cuál de estas tiene tu misma hora todo el año?
zone-by-time = Elegir mi zona horaria
zone-by-clock = Elegir por mi reloj
zone-other = Otra

# Words that say nothing at either end of a zone's name.
zone-fillers = hora, horario, zona, horaria, de, del

# A zone, and the names that people give it, the best known city first. The names of every language are read, and so are
# the cities of the time zone database. A name that stands under several zones is asked back.
zone-places =
    Europe/Madrid: Madrid, Sevilla, Zaragoza, Málaga, Murcia, Palma, Palma de Mallorca, Alicante, Valladolid, Vigo, Gijón, Oviedo, A Coruña, La Coruña, Granada, Pamplona, Santander, Salamanca, San Sebastián, Santiago de Compostela, Córdoba, Cartagena, León, España, España peninsular, peninsular, Península
    America/Mexico_City: Ciudad de México, CDMX, México DF, DF, Guadalajara, Puebla, Querétaro, Toluca, León, Veracruz, Oaxaca, San Luis Potosí, hora central, hora del centro
    America/Bogota: Bogotá, Medellín, Cali, Barranquilla, Bucaramanga, Cartagena, Cartagena de Indias
    America/Argentina/Buenos_Aires: Buenos Aires, La Plata, Mar del Plata, Tucumán, Salta, Ushuaia, San Juan
    America/Lima: Lima, Arequipa, Cusco, Cuzco
    America/Santiago: Santiago, Santiago de Chile, Valparaíso, Viña del Mar, Antofagasta
    America/Caracas: Caracas, Maracaibo, Barquisimeto, Valencia
    America/Guayaquil: Quito, Ecuador
    America/La_Paz: La Paz, Cochabamba, Santa Cruz, Santa Cruz de la Sierra, Bolivia
    America/Asuncion: Asunción, Paraguay
    America/Montevideo: Montevideo, Uruguay
    America/Guatemala: Guatemala, Ciudad de Guatemala
    America/El_Salvador: San Salvador
    America/Tegucigalpa: Tegucigalpa, San Pedro Sula, Honduras
    America/Managua: Managua, Nicaragua
    America/Panama: Panamá, Ciudad de Panamá
    America/Havana: La Habana, Habana, Santiago de Cuba, Cuba
    America/Santo_Domingo: Santo Domingo, República Dominicana
    America/Tijuana: Tijuana, Mexicali
    America/Mazatlan: Mazatlán, Culiacán, hora del Pacífico
    Atlantic/Canary: Canarias, Islas Canarias, Las Palmas, Las Palmas de Gran Canaria, Gran Canaria, Tenerife, Santa Cruz, Santa Cruz de Tenerife
    Africa/Malabo: Malabo, Guinea Ecuatorial
    America/New_York: Nueva York, Filadelfia, hora del este, Estados Unidos, EE. UU., EEUU
    America/Chicago: Chicago, Nueva Orleans, hora central, hora del centro, Estados Unidos, EE. UU., EEUU
    America/Denver: Denver, hora de la montaña, Estados Unidos, EE. UU., EEUU
    America/Los_Angeles: Los Ángeles, hora del Pacífico, Estados Unidos, EE. UU., EEUU
    America/Sao_Paulo: São Paulo, Brasil
    America/Manaus: Manaos, Brasil
    Europe/London: Londres, Edimburgo, Reino Unido, Inglaterra, Escocia
    Europe/Paris: París, Marsella, Burdeos, Francia
    Europe/Berlin: Berlín, Hamburgo, Fráncfort, Alemania
    Europe/Rome: Roma, Nápoles, Florencia, Venecia, Italia
    Europe/Lisbon: Lisboa, Oporto
    Europe/Amsterdam: Ámsterdam, Países Bajos, Holanda
    Europe/Brussels: Bruselas, Bélgica
    Europe/Zurich: Zúrich, Ginebra, Suiza
    Europe/Vienna: Viena
    Europe/Prague: Praga
    Europe/Warsaw: Varsovia, Cracovia, Polonia
    Europe/Stockholm: Estocolmo, Suecia
    Europe/Copenhagen: Copenhague, Dinamarca
    Europe/Dublin: Dublín, Irlanda
    Europe/Athens: Atenas, Grecia
    Europe/Bucharest: Bucarest, Rumanía
    Europe/Istanbul: Estambul, Turquía
    Europe/Moscow: Moscú, San Petersburgo
    Atlantic/Cape_Verde: Cabo Verde
    Africa/Casablanca: Casablanca, Marruecos
    Africa/Algiers: Argel
    Africa/Cairo: El Cairo, Egipto
    Africa/Johannesburg: Johannesburgo, Ciudad del Cabo, Sudáfrica
    Asia/Jerusalem: Jerusalén
    Asia/Riyadh: Riad
    Asia/Tehran: Teherán
    Asia/Kolkata: Bombay, Nueva Delhi, Calcuta
    Asia/Kathmandu: Katmandú
    Asia/Dhaka: Daca
    Asia/Jakarta: Yakarta
    Asia/Shanghai: Pekín, Cantón
    Asia/Singapore: Singapur
    Asia/Manila: Manila, Filipinas
    Asia/Tokyo: Tokio, Kioto, Japón
    Asia/Seoul: Seúl, Corea, Corea del Sur
    Australia/Sydney: Sídney
    Australia/Adelaide: Adelaida
    Pacific/Auckland: Auckland, Nueva Zelanda
    Pacific/Fiji: Fiyi
