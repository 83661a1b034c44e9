/* Links with shapes.cpp. */
#ifdef MICROSOFT_ABI
__attribute__((ms_abi))
#endif
int misreads(void);

int main(void) {
    return misreads();
}
