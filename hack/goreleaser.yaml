# The programs of a release, the CLI's archives and the manifest for krew.
# "make dist" fills in PLATFORMS, because GoReleaser takes no template there.
version: 2
project_name: roost
dist: .cache/dist
snapshot:
  version_template: '{{ trimprefix .Env.TAG "v" }}'
builds:
- &program
  id: roost
  main: ./cmd/roost
  binary: roost
  targets: [PLATFORMS]
  flags: ['-trimpath={{ .Env.TRIMPATH }}']
  ldflags: ['-s -w -X github.com/roost-operator/roost/internal/version.stamped={{ .Env.TAG }}']
  # A second copy, because krew refuses an archive with a link in it.
  hooks: {post: "cp '{{ .Path }}' '{{ dir .Path }}/kubectl-roost'"}
- <<: *program
  id: roost-operator
  main: ./cmd/roost-operator
  binary: 'operators/{{ .Arch }}/roost-operator'
  no_unique_dist_dir: true
  hooks: {}
  targets: [LINUX_PLATFORMS]
  skip: '{{ .Env.NO_LINUX }}'
archives:
- ids: [roost]
  name_template: 'roost_{{ .Env.TAG }}_{{ .Os }}_{{ .Arch }}'
  files:
  - LICENSE
  - {src: '.cache/dist/roost_{{ .Os }}_{{ .Arch }}_*/kubectl-roost', strip_parent: true}
checksum:
  disable: true
krews:
- name: roost
  repository: {owner: kubernetes-sigs, name: krew-index}
  skip_upload: true
  url_template: 'https://github.com/roost-operator/roost/releases/download/{{ .Env.TAG }}/{{ .ArtifactName }}'
  homepage: https://github.com/roost-operator/roost
  short_description: See where Ceph's daemons go before you apply
  description: |
    Checks a StorageCluster, explains each pod's placement, and shows what an edit restarts
    and what survives a drain. It runs on a cluster or on files.
