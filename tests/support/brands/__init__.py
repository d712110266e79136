"""Two small fictional brands, each a data folder for FRONTDESK_DATA_DIR."""

from pathlib import Path

# Two hotels in Lisbon, with a city tax, and a cheaper one in Porto. Euros, kilometres, and the day before the month.
PORTUGAL = Path(__file__).with_name("portugal")
# One hotel with three room types, and no distances.
INN = Path(__file__).with_name("inn")
