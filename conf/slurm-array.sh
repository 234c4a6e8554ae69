#!/usr/bin/env bash
# Counts shard I of K in job I of a Slurm array, into FOLDER/part-I. All nodes must share FOLDER.
#
#   conf/slurm-array.sh --array=1-40 --cpus-per-task=64 --time=4:00:00 28 40 /shared/q28 --timeout 3h55m
#
# First come any options of sbatch, each as --NAME or --NAME=VALUE. Then come N, K, FOLDER and any options of
# 'queens count'. A K such as 2/3:8 makes the jobs the 8 parts of shard 2/3.
# --array may pass the site's MaxArraySize, and then becomes several arrays. Below that, sbatch takes this script too.
# 'queens status FOLDER' gives the --array of the jobs to submit again.
# QUEENS names the launcher, if it is not on the PATH.
#
#SBATCH --job-name=queens
#SBATCH --ntasks=1
# This is enough up to N = 28. Give --mem-per-cpu=3G for 29, and 6G for 30.
#SBATCH --mem-per-cpu=2G
# If a count still runs a minute before its time is up, it stores what it has and stops.
#SBATCH --signal=B:USR1@60
set -eu
trap 'exit 143' USR1

usage() {
  echo "Usage: slurm-array.sh --array=1-K [SBATCH_OPTION...] N K FOLDER [COUNT_OPTION...]" >&2
  exit 2
}

# Slurm allows no index from MaxArraySize on, so each further array is told what to add to its own.
submit() {
  local options=() list='' edit='' size offset indices
  while [[ ${1:-} == --* ]]; do
    case $1 in
      --array=*) list=${1#*=} ;;
      # Slurm refuses --mem beside --mem-per-cpu.
      --mem=*) options+=("$1") edit='/^#SBATCH --mem-per-cpu/d' ;;
      *) options+=("$1") ;;
    esac
    shift
  done
  local range='[1-9][0-9]*(-[1-9][0-9]*)?'
  [[ $list =~ ^$range(,$range)*(%[0-9]+)?$ && $# -ge 3 && $1 =~ ^[0-9]+$ ]] || usage
  local throttle=${list#"${list%\%*}"}
  size=$(scontrol show config | awk '$1 == "MaxArraySize" { print $3 }')
  [ "${size:-0}" -gt 0 ] || { echo "slurm-array.sh: scontrol names no MaxArraySize above 0." >&2 && exit 4; }
  while read -r offset indices; do
    sbatch ${options[@]+"${options[@]}"} "--array=$indices$throttle" <(sed "$edit" "$0") "+$offset" "$@" </dev/null
  done < <(split_list "${list%"$throttle"}" "$size")
}

# split_list LIST SIZE prints, for each stretch of SIZE shards that the list touches, its offset and its indices.
split_list() {
  tr , '\n' <<<"$1" | awk -F- -v size="$2" '
    {
      for (from = $1; from <= $NF; from = offset + size) {
        offset = from - from % size
        to = $NF < offset + size ? $NF : offset + size - 1
        lists[offset] = lists[offset] "," from - offset "-" to - offset
      }
    }
    END { for (offset in lists) print offset, substr(lists[offset], 2) }' | sort -n
}

count() {
  local index=$SLURM_ARRAY_TASK_ID
  if [[ ${1:-} == +* ]]; then
    index=$((index + $1))
    shift
  fi
  [ $# -ge 3 ] || usage
  local parts=${2##*:}
  local within=${2%"$parts"}
  # The job is this count's alone, and starts no Spark.
  [ -z "${SLURM_MEM_PER_CPU:-}${SLURM_MEM_PER_NODE:-}" ] || export JAVA_OPTS="-XX:MaxRAMPercentage=75 ${JAVA_OPTS:-}"
  export QUEENS_CLASS_CACHE=off
  exec "${QUEENS:-queens}" count "$1" --shard "$within$index/$parts" --checkpoint "$3/part-${within//[\/:]/-}$index" \
    --threads "${SLURM_CPUS_PER_TASK:-${SLURM_CPUS_ON_NODE:-1}}" "${@:4}"
}

if [[ ${1:-} == --* || -z ${SLURM_ARRAY_TASK_ID:-} ]]; then
  submit "$@"
else
  count "$@"
fi
