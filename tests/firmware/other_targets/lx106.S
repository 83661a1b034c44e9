/* Starts main under QEMU's Xtensa simulator, and exits with its status. */
    .section .reset, "ax"
    j _start

    .text
    .global _start
    .align 4
_start:
    movi a1, stack_top
    call0 main
    mov a3, a2
    movi a2, 1
    .byte 0x00, 0x51, 0x00 /* simcall, which the chip itself lacks */

    .bss
    .align 16
    .skip 4096
stack_top:
