"""Every part on the boards: who makes it, its pins by number, and the room that it takes."""

from typing import Literal

from msgspec import Struct, field

PinKind = Literal["input", "output", "tri_state", "power_in", "power_out", "passive"]
_KINDS: dict[str, PinKind] = {
    "<": "input",
    ">": "output",
    "~": "tri_state",
    "+": "power_in",
    "!": "power_out",
}


class Pin(Struct, frozen=True):
    """One pin of a part."""

    number: int
    name: str
    kind: PinKind


class Part(Struct, frozen=True, kw_only=True):
    """Something that the assembly service fits."""

    value: str
    prefix: str
    maker: str
    number: str
    """The maker's part number."""
    stock_code: str = ""
    """LCSC's, where one could be found. The service can also search by the maker's number."""
    footprint: str
    """In KiCad's library."""
    pins: tuple[Pin, ...]
    size: tuple[float, float, float]
    """Width, depth and height with its pads, unturned. A connector's height includes its plug."""
    dollars: float
    through_hole: bool = False
    reel_turn: int = 0
    """Degrees from KiCad's zero to JLCPCB's."""
    library_symbol: str = ""
    """A symbol in KiCad's library that has the same pins, to check ours against."""
    library_names: dict[str, str] = field(default_factory=dict)
    """That symbol's names for pins, where they are not ours."""


def _pins(names: str, first: int = 1) -> tuple[Pin, ...]:
    """Names in the order of their numbers. A sign from `_KINDS` may come before each."""
    return tuple(
        Pin(number, name[1:] if name[0] in _KINDS else name, _KINDS.get(name[0], "passive"))
        for number, name in enumerate(names.split(), first)
    )


def _resistor(value: str, code: str, stock_code: str) -> Part:
    return Part(
        value=value,
        prefix="R",
        maker="Uni-Royal",
        number=f"0603WAF{code}T5E",
        stock_code=stock_code,
        footprint="Resistor_SMD:R_0603_1608Metric",
        pins=_pins("1 2"),
        size=(2.6, 1.0, 0.6),
        dollars=0.005,
    )


def _capacitor(value: str, maker: str, number: str, stock_code: str, large: bool = False) -> Part:
    return Part(
        value=value,
        prefix="C",
        maker=maker,
        number=number,
        stock_code=stock_code,
        footprint=f"Capacitor_SMD:C_{'0805_2012' if large else '0603_1608'}Metric",
        pins=_pins("1 2"),
        size=(3.0, 1.5, 1.5) if large else (2.6, 1.0, 0.9),
        dollars=0.025 if large else 0.006,
    )


def _quad_buffer(value: str, stock_code: str) -> Part:
    return Part(
        value=value,
        prefix="U",
        maker="Texas Instruments",
        number=f"SN{value}DR",
        stock_code=stock_code,
        footprint="Package_SO:SOIC-14_3.9x8.7mm_P1.27mm",
        pins=_pins("<1OE <1A ~1Y <2OE <2A ~2Y +GND ~3Y <3A <3OE ~4Y <4A <4OE +VCC"),
        size=(7.0, 8.8, 1.75),
        dollars=0.35,
        reel_turn=270,
        library_symbol="74xx:74AHCT125",
    )


def _connector(
    value: str,
    number: str,
    footprint: str,
    pins: tuple[Pin, ...],
    size: tuple[float, float, float],
    stock_code: str = "",
    library_symbol: str = "",
) -> Part:
    return Part(
        value=value,
        prefix="J",
        maker="Wurth Elektronik",  # Upload forms may take only ASCII.
        number=number,
        stock_code=stock_code,
        footprint=footprint,
        pins=pins,
        size=size,
        dollars=round(0.15 + 0.03 * len(pins), 2),
        through_hole=True,
        library_symbol=library_symbol,
    )


R47 = _resistor("47R", "470J", "C23182")
R330 = _resistor("330R", "3300", "C23138")
R1K = _resistor("1k", "1001", "C21190")
R4K7 = _resistor("4.7k", "4701", "C23162")
R10K = _resistor("10k", "1002", "C25804")
C1N = _capacitor("1nF", "Samsung", "CL10B102KB8NNNC", "C1588")
C100N = _capacitor("100nF", "Yageo", "CC0603KRX7R9BB104", "C14663")
C10U = _capacitor("10uF", "Samsung", "CL21A106KAYNNNE", "C15850", large=True)
OHMS = {R47.value: 47, R330.value: 330, R1K.value: 1000, R4K7.value: 4700, R10K.value: 10_000}
FARADS = {C1N.value: 1e-9, C100N.value: 100e-9, C10U.value: 10e-6}

HALL_SENSOR = Part(
    value="DRV5032FA",
    prefix="U",
    maker="Texas Instruments",
    number="DRV5032FADBZR",
    stock_code="C140921",
    footprint="Package_TO_SOT_SMD:SOT-23",
    pins=_pins("+VCC >OUT +GND"),
    size=(3.4, 3.1, 1.12),
    dollars=0.2,
    reel_turn=180,
    library_symbol="Sensor_Magnetic:DRV5033FAxDBZ",
)
LED = Part(
    value="WS2812B",
    prefix="D",
    maker="Worldsemi",
    number="WS2812B-B/T",
    stock_code="C2761795",
    footprint="LED_SMD:LED_WS2812B_PLCC4_5.0x5.0mm_P3.2mm",
    pins=_pins("+VDD >DOUT +VSS <DIN"),
    size=(6.5, 5.0, 1.7),
    dollars=0.12,
    library_symbol="LED:WS2812B",
)
REGISTER = Part(
    value="74HCS165",
    prefix="U",
    maker="Texas Instruments",
    number="SN74HCS165DR",
    stock_code="C2864745",
    footprint="Package_SO:SOIC-16_3.9x9.9mm_P1.27mm",
    pins=_pins("<LOAD <CLK <E <F <G <H >NOT_QH +GND >QH <SER <A <B <C <D <INHIBIT +VCC"),
    size=(7.0, 10.0, 1.75),
    dollars=0.45,
    reel_turn=270,
    library_symbol="74xx:74HC165",
    library_names={name: f"D{bit}" for bit, name in enumerate("ABCDEFGH")}
    | {"LOAD": "/PL", "CLK": "CP", "NOT_QH": "/Q7", "QH": "Q7", "SER": "DS", "INHIBIT": "/CE"},
)
GATES = _quad_buffer("74AHC125", "")
"""Not a 74HC125: on 3.3 V, this one's inputs can take an LED's 5 V."""
LEVEL_SHIFTER = _quad_buffer("74AHCT125", "C155176")
ROW_BUFFER = Part(
    value="74HC245",
    prefix="U",
    maker="Nexperia",
    number="74HC245D,653",
    stock_code="C5625",
    footprint="Package_SO:SOIC-20W_7.5x12.8mm_P1.27mm",
    pins=_pins(
        "<DIR <A0 <A1 <A2 <A3 <A4 <A5 <A6 <A7 +GND ~B7 ~B6 ~B5 ~B4 ~B3 ~B2 ~B1 ~B0 <OE +VCC"
    ),
    size=(11.4, 13.0, 2.65),
    dollars=0.35,
    reel_turn=270,
    library_symbol="74xx:74HC245",
    library_names={"DIR": "A->B", "OE": "CE"},
)
REGULATOR = Part(
    value="TLV1117LV33",
    prefix="U",
    maker="Texas Instruments",
    number="TLV1117LV33DCYR",
    stock_code="C15578",
    footprint="Package_TO_SOT_SMD:SOT-223-3_TabPin2",
    pins=_pins("+GND !VO +VI"),
    size=(8.4, 6.7, 1.8),
    dollars=0.35,
    reel_turn=180,
    library_symbol="Regulator_Linear:TLV1117-33",
)
REVERSE_GUARD = Part(
    value="AO4407A",
    prefix="Q",
    maker="Alpha & Omega",
    number="AO4407A",
    stock_code="C16072",
    footprint="Package_SO:SOIC-8_3.9x4.9mm_P1.27mm",
    pins=_pins("S S S <G D D D D"),
    size=(7.0, 5.0, 1.75),
    dollars=0.3,
    reel_turn=270,
    library_symbol="Transistor_FET:IRF7404",
)
CLAMP = Part(
    value="SMAJ5.0A",
    prefix="D",
    maker="Liown",
    number="SMAJ5.0A",
    stock_code="C2925443",
    footprint="Diode_SMD:D_SMA",
    pins=_pins("K A"),
    size=(6.6, 2.9, 2.4),
    dollars=0.04,
    library_symbol="Device:D_Zener",
)
LAMP = Part(
    value="Red",
    prefix="D",
    maker="Kento",
    number="KT-0603R",
    stock_code="C2286",
    footprint="LED_SMD:LED_0603_1608Metric",
    pins=_pins("K A"),
    size=(2.6, 1.0, 0.8),
    dollars=0.01,
    library_symbol="Device:LED",
)
MAIN_FUSE = Part(
    value="5A",
    prefix="F",
    maker="Littelfuse",
    number="0451005.MRL",
    stock_code="C48467",
    footprint="Fuse:Fuse_Littelfuse-NANO2-451_453",
    pins=_pins("1 2"),
    size=(7.0, 3.2, 2.7),
    dollars=0.3,
)
ROW_FUSE = Part(
    value="1.5A PTC",
    prefix="F",
    maker="Bourns",
    number="MF-MSMF150-2",
    stock_code="C89648",
    footprint="Fuse:Fuse_1812_4532Metric",
    pins=_pins("1 2"),
    size=(5.5, 3.5, 0.9),
    dollars=0.1,
)
MAIN_FUSE_AMPS, ROW_FUSE_AMPS = 5.0, 1.5
RESERVOIR = Part(
    value="1000uF 10V",
    prefix="C",
    maker="Panasonic",
    number="EEU-FR1A102",
    footprint="Capacitor_THT:CP_Radial_D10.0mm_P5.00mm",
    pins=_pins("PLUS MINUS"),
    size=(10.5, 10.5, 17.5),
    dollars=0.6,
    through_hole=True,
)
JACK = Part(
    value="5.5x2.1mm",
    prefix="J",
    maker="Same Sky",
    number="PJ-063AH",
    footprint="Connector_BarrelJack:BarrelJack_CUI_PJ-063AH_Horizontal",
    pins=_pins("CENTRE SLEEVE"),
    size=(11.2, 15.0, 12.0),
    dollars=1.5,
    through_hole=True,
)
DIGIT = Part(
    value="LTS-6980HR",
    prefix="DS",
    maker="Lite-On",
    number="LTS-6980HR",
    footprint="Display_7Segment:7SegmentLED_LTS6760_LTS6780",
    pins=_pins("e d K c DP b a K f g"),
    size=(19.1, 12.7, 8.0),
    dollars=1.2,
    through_hole=True,
    library_symbol="Display_Character:LTS-6980HR",
    library_names={"K": "C.K."},
)
BUTTON = Part(
    value="B3F-4055",
    prefix="SW",
    maker="Omron",
    number="B3F-4055",
    footprint="Button_Switch_THT:SW_SPST_Omron_B3F-40xx",
    pins=_pins("1 2"),
    size=(15.0, 12.4, 10.0),
    dollars=0.5,
    through_hole=True,
)

RIBBON_HEADER = _connector(
    "Keyed 2x13",
    "61202621621",
    "Connector_IDC:IDC-Header_2x13_P2.54mm_Vertical",
    _pins(" ".join(str(wire) for wire in range(1, 27))),
    (9.2, 40.8, 18.0),
    stock_code="C17586777",
)
PI_HEADER = _connector(
    "Keyed 2x20",
    "61204021621",
    "Connector_IDC:IDC-Header_2x20_P2.54mm_Vertical",
    _pins(
        "3V3 5V GP2 5V GP3 GND GP4 GP14 GND GP15 GP17 GP18 GP27 GND GP22 GP23 3V3 GP24 GP10 GND "
        "GP9 GP25 GP11 GP8 GND GP7 GP0 GP1 GP5 GND GP6 GP12 GP13 GND GP19 GP16 GP26 GP20 GND GP21"
    ),
    (9.2, 58.6, 18.0),
    library_symbol="Connector:Raspberry_Pi_4",
)
_PICO = _pins(
    "GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15 "
    "GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 ADC_VREF 3V3 3V3_EN GND "
    "VSYS VBUS"
)
PICO_SOCKETS = tuple(
    _connector(
        f"Pico {first}-{first + 19}",
        "61302011821",
        "Connector_PinSocket_2.54mm:PinSocket_1x20_P2.54mm_Vertical",
        tuple(Pin(pin.number - first + 1, pin.name, pin.kind) for pin in _PICO[first - 1 :][:20]),
        (2.6, 51.4, 18.0),
        library_symbol=f"MCU_Module:RaspberryPi_Pico+{first - 1}",
    )
    for first in (1, 21)
)
READER_PINS = _connector(
    "RC522",
    "61300811121",
    "Connector_PinHeader_2.54mm:PinHeader_1x08_P2.54mm_Vertical",
    _pins("SDA SCK MOSI MISO IRQ GND RST 3V3"),
    (2.6, 20.4, 8.6),
)
JUMPER = _connector(
    "Skip firmware",
    "61300211121",
    "Connector_PinHeader_2.54mm:PinHeader_1x02_P2.54mm_Vertical",
    _pins("1 2"),
    (2.6, 5.1, 8.6),
)
