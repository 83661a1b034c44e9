/* Shared by the boards, which define FLASH and RAM. Tables are in .rodata, which stays in flash. */
ENTRY(reset)
SECTIONS {
    .text : { KEEP(*(.start)) *(.text*) *(.rodata*) *(.srodata*) . = ALIGN(8); } > FLASH
    .data : { data_start = .; *(.data*) *(.sdata*) data_end = .; } > RAM AT > FLASH
    data_in_flash = LOADADDR(.data);
    .bss (NOLOAD) : { *(.bss*) *(.sbss*) *(COMMON) zeroed_end = .; } > RAM
    .init_array : { KEEP(*(.init_array*)) } > FLASH
    ASSERT(SIZEOF(.init_array) == 0, "this start-up code runs no static initialisers")
    stack_top = ORIGIN(RAM) + LENGTH(RAM);
    /DISCARD/ : { *(.ARM.exidx*) *(.eh_frame*) }
}
