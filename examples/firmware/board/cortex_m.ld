/* The BBC micro:bit (Cortex-M0). The MPS2 AN385 (Cortex-M3) has more of both at the same addresses. */
MEMORY {
    FLASH (rx) : ORIGIN = 0, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x20000000, LENGTH = 16K
}
INCLUDE sections.ld
