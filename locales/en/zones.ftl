# Choosing a time zone.

zone-now = 🕐 Your time is now **{ $time }** ({ $zone }).
zone-fixed = -# A fixed offset does not follow summer time. A city does.
zone-several = ⚠️ “{ $text }” could be more than one time zone, so nothing was saved. Which is yours?
zone-unknown = ⚠️ I do not know the time zone “{ $text }”, so nothing was saved. Type a large city near you or an offset such as `UTC-5`, or choose below.
zone-ask = What time is it for you now?
zone-which = Which of these keeps your time all year?
zone-by-time = Set my time zone
zone-by-clock = Choose by my clock
zone-other = Other

# Words that say nothing at either end of a zone's name.
zone-fillers = time, standard, daylight, zone, timezone, the

# A zone, and the names that people give it, the best known city first. The names of every language are read, and so are
# the cities of the time zone database. A name that stands under several zones is asked back.
zone-places =
    America/New_York: New York, NYC, New York City, Boston, Philadelphia, Washington, Washington DC, DC, Miami, Atlanta, Orlando, Tampa, Charlotte, Pittsburgh, Baltimore, Cleveland, Columbus, Cincinnati, Raleigh, Norfolk, Portland, Maine, Georgia, Florida, Virginia, Ohio, New Jersey, Eastern, US Eastern, East Coast, ET, EST, EDT, USA, US, United States
    America/Chicago: Chicago, Houston, Dallas, Austin, San Antonio, Minneapolis, St. Louis, Kansas City, New Orleans, Nashville, Memphis, Milwaukee, Oklahoma City, Birmingham, Alabama, Texas, Illinois, Central, US Central, CT, CST, CDT, USA, US, United States
    America/Denver: Denver, Salt Lake City, Albuquerque, El Paso, Colorado, Utah, Mountain, US Mountain, MT, MST, MDT, USA, US, United States
    America/Los_Angeles: Los Angeles, LA, San Francisco, Seattle, San Diego, San Jose, Sacramento, Las Vegas, Portland, Washington, California, Oregon, Pacific, US Pacific, West Coast, PT, PST, PDT, USA, US, United States
    Europe/London: London, Manchester, Birmingham, Liverpool, Leeds, Bristol, Glasgow, Edinburgh, Cardiff, UK, United Kingdom, Britain, England, Scotland, Wales, BST, British Summer
    Europe/Paris: Paris, Lyon, Marseille, Toulouse, France, CET, CEST, Central European
    Europe/Berlin: Berlin, Munich, München, Hamburg, Frankfurt, Cologne, Köln, Stuttgart, Essen, Germany
    Europe/Madrid: Madrid, Barcelona, Valencia, Seville, Bilbao, Spain
    Europe/Rome: Rome, Milan, Naples, Turin, Florence, Italy
    Europe/Amsterdam: Amsterdam, Rotterdam, The Hague, Netherlands
    Europe/Brussels: Brussels, Antwerp, Belgium
    Europe/Zurich: Zurich, Geneva, Bern, Switzerland
    Europe/Vienna: Vienna, Austria
    Europe/Warsaw: Warsaw, Krakow, Poland
    Europe/Stockholm: Stockholm, Gothenburg, Sweden
    Europe/Oslo: Oslo, Norway
    Europe/Copenhagen: Copenhagen, Denmark
    Europe/Lisbon: Lisbon, Porto, Portugal, WET
    Europe/Dublin: Dublin, Cork, Ireland, IST
    Europe/Athens: Athens, Greece, EET, EEST, Eastern European
    Europe/Helsinki: Helsinki, Finland
    Europe/Kyiv: Kyiv, Ukraine
    Europe/Istanbul: Istanbul, Ankara, Turkey
    Europe/Moscow: Moscow, St. Petersburg, Saint Petersburg, MSK
    America/Toronto: Toronto, Ottawa, Quebec, Ontario, Canada
    America/Vancouver: Vancouver, Victoria, British Columbia, Canada
    America/Edmonton: Calgary, Alberta, Canada
    America/Winnipeg: Winnipeg, Canada
    America/Halifax: Halifax, Atlantic, AST, ADT, Canada
    America/St_Johns: St. John's, Newfoundland, NST, NDT
    America/Phoenix: Phoenix, Tucson, Arizona, MST
    America/Anchorage: Anchorage, Alaska, AKST, AKDT
    Pacific/Honolulu: Honolulu, Hawaii, HST
    America/Mexico_City: Mexico City, Mexico, CST
    America/Tijuana: Tijuana, Mexico
    America/Cancun: Cancún, Mexico
    America/Mazatlan: Mazatlán, Mexico
    America/Costa_Rica: Costa Rica, San Jose
    America/Havana: Havana
    America/Puerto_Rico: Puerto Rico, San Juan, AST
    America/Bogota: Bogotá, Colombia
    America/Lima: Lima, Peru
    America/Caracas: Caracas, Venezuela
    America/Santiago: Santiago, Chile
    America/Sao_Paulo: São Paulo, Rio de Janeiro, Rio, Brasília, Belo Horizonte, Porto Alegre, Curitiba, Brazil, BRT
    America/Argentina/Buenos_Aires: Buenos Aires, Argentina, ART
    America/Manaus: Manaus, Brazil
    America/Noronha: Noronha
    Atlantic/Azores: Azores
    Atlantic/Cape_Verde: Cape Verde
    Atlantic/Reykjavik: Reykjavík, Iceland
    Africa/Accra: Accra, Ghana
    Africa/Casablanca: Casablanca, Rabat, Marrakesh, Morocco
    Africa/Lagos: Lagos, Abuja, Nigeria, WAT
    Africa/Cairo: Cairo, Egypt
    Africa/Johannesburg: Johannesburg, Cape Town, Durban, Pretoria, South Africa, SAST
    Africa/Nairobi: Nairobi, Kenya, EAT
    Asia/Jerusalem: Jerusalem, Israel, IST
    Asia/Riyadh: Riyadh, Jeddah, Saudi Arabia, AST
    Asia/Tehran: Tehran, Iran
    Asia/Dubai: Dubai, Abu Dhabi, UAE
    Asia/Tbilisi: Tbilisi, Georgia
    Asia/Kabul: Kabul
    Asia/Karachi: Karachi, Lahore, Islamabad, Hyderabad, Pakistan, PKT
    Asia/Kolkata: Mumbai, Bombay, Delhi, New Delhi, Bengaluru, Bangalore, Chennai, Hyderabad, Pune, India, IST
    Asia/Kathmandu: Kathmandu, Nepal
    Asia/Dhaka: Dhaka, Bangladesh
    Asia/Yangon: Yangon, Myanmar
    Asia/Bangkok: Bangkok, Thailand, ICT
    Asia/Jakarta: Jakarta, WIB
    Asia/Ho_Chi_Minh: Hanoi, Ho Chi Minh City, Vietnam
    Asia/Shanghai: Beijing, Shenzhen, Guangzhou, Chengdu, Wuhan, China, CST
    Asia/Singapore: Singapore, SGT
    Asia/Hong_Kong: Hong Kong, HKT
    Asia/Taipei: Taipei, Taiwan
    Asia/Manila: Manila, Philippines, PHT
    Asia/Kuala_Lumpur: Kuala Lumpur, Malaysia
    Asia/Tokyo: Tokyo, Osaka, Kyoto, Yokohama, Japan, JST
    Asia/Seoul: Seoul, Busan, Korea, South Korea, KST
    Australia/Sydney: Sydney, AEDT, AEST, Australia
    Australia/Brisbane: Brisbane, Gold Coast, AEST, Australia
    Australia/Adelaide: Adelaide, ACDT, ACST, Australia
    Australia/Darwin: Darwin, ACST, Australia
    Australia/Perth: Perth, AWST, Australia
    Pacific/Noumea: Nouméa
    Pacific/Auckland: Auckland, Wellington, Christchurch, New Zealand, NZST, NZDT
    Pacific/Fiji: Fiji
    Pacific/Apia: Apia, Samoa
    Pacific/Pago_Pago: Pago Pago
    Pacific/Kiritimati: Kiritimati
    UTC: UTC, GMT
