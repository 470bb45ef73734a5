const twoDigits = (value: number): string => String(value).padStart(2, '0');

/** 2026-03-09, in local time. */
export function localDate(time: Date): string {
  return `${time.getFullYear()}-${twoDigits(time.getMonth() + 1)}-${twoDigits(time.getDate())}`;
}

export function localDateTime(time: Date): string {
  return `${localDate(time)} ${twoDigits(time.getHours())}:${twoDigits(time.getMinutes())}`;
}
