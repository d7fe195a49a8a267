from ui.start import main

main()
