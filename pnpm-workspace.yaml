packages:
  - apps/*
  - packages/*
  - plugins
  - plugins/*

catalog:
  '@trpc/client': 11.37.2
  '@trpc/server': 11.37.2
  sharp: ^0.35.6
  svelte: ^5.66.0
  zod: ^4.7.3

allowBuilds:
  esbuild: false
  tesseract.js: false

permissions:
  '@trpc/client':
    skills: false
  '@trpc/server':
    skills: false
  ai:
    skills: false
