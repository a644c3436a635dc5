packages:
  - packages/*
  - apps/*

# `npm start` must not stop to ask about a node_modules that something else made.
confirmModulesPurge: false

# Its version is pinned, so a first start should not advise another.
updateNotifier: false

# These ship prebuilt binaries.
ignoredBuiltDependencies:
  - "@serialport/bindings-cpp"
  - "@stoprocent/bluetooth-hci-socket"
  - "@stoprocent/noble"
  - esbuild
  - node-hid
  - rs-module-lexer
  - usb

# Bluetooth's D-Bus library takes any version, and the newest is left out on Node 20.
overrides:
  sax: 1.8.1
