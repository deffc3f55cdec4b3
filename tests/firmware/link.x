/* The micro:bit's nRF51822. */
MEMORY {
    FLASH : ORIGIN = 0x00000000, LENGTH = 256K
    RAM   : ORIGIN = 0x20000000, LENGTH = 16K
}

ENTRY(reset)
EXTERN(fault)

SECTIONS {
    /* The first stack pointer, then the handlers of reset, NMI and hard fault. */
    .vectors : {
        LONG(ORIGIN(RAM) + LENGTH(RAM)) LONG(reset | 1) LONG(fault | 1) LONG(fault | 1)
    } > FLASH
    /* Whatever is writable, in a section of any name. This comes first, as the first match wins. */
    .ram : { INPUT_SECTION_FLAGS (SHF_WRITE) *(*) *(.data .data.* .bss .bss.*) } > RAM
    .text : { *(.text .text.*) } > FLASH
    .rodata : { *(.rodata .rodata.*) } > FLASH
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}

ASSERT(SIZEOF(.ram) == 0, "static RAM is in use, and nothing here initialises it")
