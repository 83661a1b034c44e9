/* QEMU's virt machine, with part of its memory standing for flash. */
MEMORY {
    FLASH (rx) : ORIGIN = 0x80000000, LENGTH = 256K
    RAM (rw) : ORIGIN = 0x80100000, LENGTH = 16K
}
INCLUDE sections.ld
